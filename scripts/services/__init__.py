"""The autoloads and what they are made of. Nothing here imports the rest of `scripts`."""
