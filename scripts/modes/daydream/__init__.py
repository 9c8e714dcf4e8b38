"""Daydream's scenes. Internal to the game."""
