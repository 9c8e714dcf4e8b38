"""A strip of floor that a bolt, a cross or a charge is about to take. It fills as time runs out."""

from math import atan2

from godot import Node2D, Rect2, Sprite2D, Vector2, exposed

from rules.arena.room import Box
from rules.modes.blood_moon.entities import Lane
from rules.modes.blood_moon.run import BloodMoonRun

NARROWEST = 16.0  # Any thinner and a crowd would hide it.
TEXTURE_HEIGHT = 48


def length_within(lane: Lane, room: Box) -> float:
    limits = [lane.length]
    for at, aim, low, high in (
        (lane.x, lane.aim_x, room.left, room.right),
        (lane.y, lane.aim_y, room.top, room.bottom),
    ):
        if aim:
            limits.append(((high if aim > 0 else low) - at) / aim)
    return max(0.0, min(limits))


@exposed
class LaneView(Node2D):
    def _ready(self) -> None:
        self._strip: Sprite2D = self.get_node("Strip")
        self._fill: Sprite2D = self.get_node("Fill")

    def show_item(self, lane: Lane, run: BloodMoonRun) -> None:
        size = max(NARROWEST, 2 * lane.half_width) / TEXTURE_HEIGHT
        length = length_within(lane, run.room.floor) / size
        self.position = Vector2(lane.x, lane.y)
        self.rotation = atan2(lane.aim_y, lane.aim_x)
        self.scale = Vector2(size, size)
        scroll = -lane.progress * 320
        self._strip.region_rect = Rect2(scroll, 0, length, TEXTURE_HEIGHT)
        self._fill.region_rect = Rect2(scroll, 0, length * lane.progress, TEXTURE_HEIGHT)
