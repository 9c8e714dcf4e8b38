"""The Python half of the binding. All of it is internal: scripts import from `godot`."""
