"""The build, as the HUD, the pause screen and the debrief show it."""
