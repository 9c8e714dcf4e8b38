"""Discs and rings that fill exactly the floor that they hurt."""

from godot import exposed

from scripts.arena.batch import Batch


@exposed
class Bands(Batch):
    """`band.gdshader` paints them, from two radii in place of a picture."""
