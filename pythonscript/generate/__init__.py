"""Build steps that turn the engine's API dump into the runtime's table and type stubs. Internal."""
