"""Frees the memory that a mode still holds once its nodes are gone."""

import gc

from godot import Node, ResourceLoader, load

FONTS = "res://assets/fonts"


def sweep(root: Node) -> None:
    gc.collect()  # A mode's scripts refer to each other, and hold some of its art.
    # The engine keeps a sheet of glyphs for every size that a font was ever drawn at.
    for name in ResourceLoader.list_directory(FONTS):
        # A font that nothing uses may not have been downloaded, in a browser.
        if name.endswith(".ttf") and ResourceLoader.has_cached(path := f"{FONTS}/{name}"):
            font = load(path)
            for variation in range(font.get_cache_count()):
                font.clear_size_cache(variation)
    root.propagate_call("queue_redraw")  # Text that is showing must draw its glyphs again.
