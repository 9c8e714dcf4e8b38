"""Python as a Godot script language. It knows nothing of the game."""
