"""The editor plugin that puts Python into exports. Internal."""
