"""Classic: the original design's nights, and its bots."""
