"""Picks a bell-ringer out of the crowd, and shows how far his bell is about to carry."""

from godot import Node2D, Vector2, exposed

from rules.arena.entities import Action
from rules.modes.blood_moon.behaviours.bell import Bell
from rules.modes.blood_moon.entities import BEAT, CrowdMember
from rules.modes.blood_moon.run import BloodMoonRun
from scripts.modes.blood_moon.marks import MARK_RADIUS


@exposed
class BellMark(Node2D):
    def _ready(self) -> None:
        self._reach: Node2D = self.get_node("Reach")

    def show_item(self, ringer: CrowdMember, run: BloodMoonRun) -> None:
        to_go = 1 - (run.clock - 1) % BEAT / BEAT  # Of his stride, as the crowd is drawn.
        self.position = (
            Vector2(ringer.x, ringer.y) - Vector2(ringer.stride_x, ringer.stride_y) * to_go
        )
        self._reach.visible = ringer.action is Action.WARNING
        if ringer.action is Action.WARNING and (bell := ringer.breed.behaviour(Bell)):
            self._reach.scale = Vector2.ONE * (bell.radius / MARK_RADIUS)
        self._reach.modulate.a = ringer.action_progress
