"""The menu, HUD, debrief and pointer. Internal to the game."""
