"""What `dev.py` does. Internal: the commands are the interface, not these modules.

Everything here runs on the standard library alone. A step that needs a package runs it in `.venv`.
"""
