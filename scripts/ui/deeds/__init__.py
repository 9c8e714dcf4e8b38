"""What a player has earned, and what is still to earn."""
