"""The released names of `rules.content.daydream`."""

from rules.content.daydream import load_content, read_content

__all__ = ["load_content", "read_content"]
