"""Lightning between two points, drawn afresh each time it crackles."""

import math

from godot import Line2D, PackedVector2Array, Vector2, exposed

from scripts.services.dice import dice
from scripts.services.effect import Effect
from scripts.services.profile import profile

KINK_EVERY = 38  # Pixels.
SWAY = 22


def jagged(start: Vector2, end: Vector2) -> list[Vector2]:
    """A zigzag that keeps both of its ends."""
    kinks = max(3, round(start.distance_to(end) / KINK_EVERY))
    across = start.direction_to(end).orthogonal()
    side = dice.choice((-1, 1))
    points = [start]
    for kink in range(1, kinks):
        side *= -1 if dice.random() < 0.8 else 1
        along = start.lerp(end, (kink + dice.uniform(-0.35, 0.35)) / kinks)
        points.append(along + across * (side * dice.uniform(0.15, 1) * SWAY))
    return [*points, end]


@exposed
class Lightning(Effect):
    def _ready(self) -> None:
        super()._ready()
        self._trunk: Line2D = self.get_node("Trunk")
        self._forks: list[Line2D] = list(self.find_children("Fork*"))
        self._source = self._trunk.get_point_position(0)

    def leap(self, source: Vector2, target: Vector2) -> None:
        self._source = source - target
        self._reshape()
        self.play(target)

    def crackle(self) -> None:
        """Called by the animation. With flashes off, a bolt holds its shape."""
        if profile().settings.flashes:
            self._reshape()

    def _reshape(self) -> None:
        points = jagged(self._source, Vector2.ZERO)
        self._trunk.points = PackedVector2Array(points)
        for index, fork in enumerate(self._forks):
            root = dice.choice(points[len(points) // 4 : -2])
            lean = dice.uniform(0.45, 0.9) * (-1) ** index
            tip = root + Vector2(math.sin(lean), math.cos(lean)) * dice.uniform(90, 170)
            fork.points = PackedVector2Array(jagged(root, tip))
