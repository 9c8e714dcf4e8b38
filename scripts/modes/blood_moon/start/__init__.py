"""The choices before a run."""
