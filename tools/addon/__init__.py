"""`dev.py addon`: Python for another Godot project. Internal. `install` runs in `.venv`."""
