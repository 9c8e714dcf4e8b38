"""Builds assets/sound from the scores and recipes in assets/raw/sound. Internal: run it as
`python -m tools.sound`.
"""
