"""Discs and rings that fill exactly the floor that they hurt. `band.gdshader` paints them."""

from godot import Vector4, exposed

from rules.arena.room import Box
from scripts.modes.blood_moon.batch import Batch


@exposed
class Bands(Batch):
    def keep_within(self, floor: Box) -> None:
        room = Vector4(floor.left, floor.top, floor.right, floor.bottom)
        self._material.set_shader_parameter("room", room)
