"""Views of what the rules keep: the Count, enemies, shots and blood. Internal to the game."""
