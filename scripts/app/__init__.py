"""The root of the game, its flags, the menu and the shell that lies over every mode."""
