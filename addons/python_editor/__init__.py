"""The script editor's support for Python. Internal."""
