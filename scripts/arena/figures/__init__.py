"""The cast as scenes: each knows how to look, and nothing of the rules."""
