"""Builds the translators' template from the scenes, the scripts and the content tables.

The command, `python -m tools.translations`, is public. The modules are internal and may change.
"""
