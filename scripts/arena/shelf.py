"""Lets go of the large pictures under a node while it is out of sight, to spare their memory."""

from collections.abc import Callable
from functools import partial
from typing import Any

from godot import Node, Sprite2D, TextureRect, load

from scripts.arena.figures.figure import Figure

LARGE = 250_000  # Pixels, which take a megabyte.


class Shelf:
    """It frees nothing that something else holds, such as an exported `PackedScene`."""

    def __init__(self, root: Node) -> None:
        self._root = root
        self._shelved: list[tuple[Callable[[Any], None], str]] = []  # A way back, and the file.

    def put_away(self) -> None:
        self._strip(self._root)

    def take_out(self) -> None:
        while self._shelved:
            restore, path = self._shelved.pop()
            restore(load(path))

    def _strip(self, node: Node) -> None:
        if isinstance(node, Figure):
            if path := node.take_off():
                self._shelved.append((node.wear, path))
            return
        if isinstance(node, Sprite2D | TextureRect) and (texture := node.texture):
            is_a_file = texture.resource_path and not texture.is_built_in()
            if is_a_file and texture.get_width() * texture.get_height() >= LARGE:
                self._shelved.append((partial(setattr, node, "texture"), texture.resource_path))
                node.texture = None
        for child in node.get_children():
            self._strip(child)
