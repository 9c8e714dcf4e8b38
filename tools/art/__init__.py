"""The art pipeline: drawings under assets/raw become the textures under assets/sprites.

The command, `python -m tools.art`, is public. The modules are internal and may change.
"""
