"""Exports. Internal.

`exporter` is `dev.py export`, and runs the engine's own exporter. Whether that or the editor's
Export button started it, the plugin in addons/python_export then calls `payload`, which gathers
everything that must travel with the pack.
"""
