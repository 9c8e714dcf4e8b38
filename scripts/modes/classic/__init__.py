"""Classic: its cold open, and the moments that stages and tests start from."""
