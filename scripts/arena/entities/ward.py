"""A ward: the warning seal, the edge that hurts, and the harmless rings and cross."""

from godot import AnimationPlayer, Node2D, Vector2, exposed

from rules.arena.entities import Action, Enemy
from rules.core import TICKS_PER_SECOND
from scripts.services.screen.screen import screen

DRAWN_RADIUS = 250  # Of the seal, at its natural size.
RING_TEXELS = 248  # The radius of the edge in its texture.
STAGES = {Action.WARNING: "warn", Action.SWEEPING: "sweep"}  # The animation of each.


@exposed
class WardView(Node2D):
    def _ready(self) -> None:
        self._animations: AnimationPlayer = self.get_node("AnimationPlayer")
        self._edge: Node2D = self.get_node("Edge")
        self._stage = ""

    def fit(self, radius: float) -> None:
        self.scale = Vector2.ONE * (radius / DRAWN_RADIUS)

    def show_ward(self, caster: Enemy) -> None:
        stage = STAGES.get(caster.action, "")
        if stage == "sweep":
            self._edge.scale = Vector2.ONE * (caster.ward_radius / RING_TEXELS / self.scale.x)
        if stage == self._stage:
            return
        self._stage = stage
        self._edge.visible = stage == "sweep"
        if stage:  # Once the edge has stopped, the decoration is left to play itself out.
            self._animations.play(stage)
            self._animations.advance(caster.action_ticks / TICKS_PER_SECOND)
            self.reset_physics_interpolation()
        if stage == "sweep":
            screen().shake(0.005, 0.2)

    def dispel(self) -> None:
        self._animations.stop()
        self.hide()
