"""The rooms that the modes are played in: their sky, light and coffin. Internal to the game."""
