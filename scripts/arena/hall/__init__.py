"""The hall that every mode is played in: its sky, light and coffin. Internal to the game."""
