"""Where the Inquisitor's mirror is about to put the sun. It fills as time runs out."""

from godot import Node2D, Vector2, exposed

from rules.modes.blood_moon.figures import Sunspot
from rules.modes.blood_moon.inquisitor import SUNSPOT_RADIUS, WARNING
from rules.modes.blood_moon.run import HordeRun
from scripts.modes.blood_moon.marks import MARK_RADIUS, feet_drop


@exposed
class SunspotView(Node2D):
    def _ready(self) -> None:
        self._fill: Node2D = self.get_node("Fill")
        self.scale = Vector2.ONE * (SUNSPOT_RADIUS / MARK_RADIUS)

    def show_item(self, spot: Sunspot, run: HordeRun) -> None:
        self.position = Vector2(spot.x, spot.y + feet_drop(run))
        self._fill.scale = Vector2.ONE * max(0.01, 1 - spot.left / WARNING)
