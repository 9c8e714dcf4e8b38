"""The player's files: settings, saved runs and records.

Pure Python, so that bare pytest can test it. The package is internal to the game; what later
releases keep is the file formats, which docs/saves.md describes.
"""
