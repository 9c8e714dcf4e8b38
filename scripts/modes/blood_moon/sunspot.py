"""Where the Inquisitor's mirror is about to put the sun. It fills as time runs out."""

from godot import Node2D, Vector2, exposed

from rules.modes.blood_moon.entities import Hazard
from rules.modes.blood_moon.run import BloodMoonRun
from scripts.modes.blood_moon.marks import MARK_RADIUS, feet_drop


@exposed
class SunspotView(Node2D):
    def _ready(self) -> None:
        self._fill: Node2D = self.get_node("Fill")

    def show_item(self, spot: Hazard, run: BloodMoonRun) -> None:
        self.scale = Vector2.ONE * (spot.radius / MARK_RADIUS)
        self.position = Vector2(spot.x, spot.y + feet_drop(run))
        self._fill.scale = Vector2.ONE * max(0.01, spot.progress)
