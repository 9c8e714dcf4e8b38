"""A flock of the Count's bats, wheeling round the point where the rules have it."""

import math

from godot import Node2D, Vector2, exposed

from rules.modes.blood_moon.entities import Flock
from rules.modes.blood_moon.run import BloodMoonRun

GOLDEN_ANGLE = 2.4  # Radians between bats, which spreads any number of them evenly.
SPREADING = 20  # Ticks in which a flock opens out, and closes as it leaves.


@exposed
class FlockView(Node2D):
    def _ready(self) -> None:
        self._bats: list[Node2D] = list(self.get_node("Bats").get_children())
        self._lure: Node2D = self.get_node("Lure")
        self._flying = -1

    def show_item(self, flock: Flock, run: BloodMoonRun) -> None:
        self.position = Vector2(flock.x, flock.y)
        if flock.bats != self._flying:
            self._flying = flock.bats
            self._lure.visible = flock.left is not None
            for index, bat in enumerate(self._bats):
                bat.visible = index < flock.bats
        spread = 0.6
        if flock.left is not None:
            spread = min(
                1.0, (run.tuning.bats.stay - flock.left) / SPREADING, flock.left / SPREADING
            )
            self.modulate.a = min(1.0, flock.left / SPREADING)
        for index, bat in enumerate(self._bats[: flock.bats]):
            angle = index * GOLDEN_ANGLE + run.ticks * (0.075 if index % 2 else -0.06)
            radius = (34 + 19 * (index % 3)) * spread
            bat.position = Vector2(math.cos(angle) * radius, math.sin(angle) * radius * 0.6 - 26)
