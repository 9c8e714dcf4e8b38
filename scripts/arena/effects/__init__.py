"""Effects: what is seen once and fades. Internal to the game."""
