"""Frees the memory that a mode still holds once its nodes are gone."""

import gc

from godot import Node, ResourceLoader, load

FONTS = "res://assets/fonts"


def sweep(root: Node) -> None:
    gc.collect()  # A mode's scripts refer to each other, and hold some of its art.
    # The engine keeps a sheet of glyphs for every size that a font was ever drawn at.
    for name in ResourceLoader.list_directory(FONTS):
        if name.endswith(".ttf"):
            font = load(f"{FONTS}/{name}")
            for variation in range(font.get_cache_count()):
                font.clear_size_cache(variation)
    root.propagate_call("queue_redraw")  # Text that is showing must draw its glyphs again.
