"""A ward: the warning seal, the edge that hurts, and the harmless rings and cross."""

from godot import AnimationPlayer, Node2D, Vector2, exposed

from scripts.services.screen.screen import screen

DRAWN_RADIUS = 250  # Of the seal, at its natural size.
RING_TEXELS = 248  # The radius of the edge in its texture.


@exposed
class WardView(Node2D):
    def _ready(self) -> None:
        self._animations: AnimationPlayer = self.get_node("AnimationPlayer")
        self._edge: Node2D = self.get_node("Edge")
        self._stage = ""

    def fit(self, radius: float) -> None:
        self.scale = Vector2.ONE * (radius / DRAWN_RADIUS)

    def warn(self, seconds_in: float) -> None:
        self._begin("warn", seconds_in)

    def sweep(self, radius: float, seconds_in: float) -> None:
        self._edge.scale = Vector2.ONE * (radius / RING_TEXELS / self.scale.x)
        if self._begin("sweep", seconds_in):
            screen().shake(0.005, 0.2)

    def rest(self) -> None:
        """The edge has stopped; the decoration plays itself out."""
        if self._stage:
            self._stage = ""
            self._edge.hide()

    def dispel(self) -> None:
        self.rest()
        self._animations.stop()
        self.hide()

    def _begin(self, stage: str, seconds_in: float) -> bool:
        if stage == self._stage:
            return False
        self._stage = stage
        self._edge.visible = stage == "sweep"
        self._animations.play(stage)
        self._animations.advance(seconds_in)
        self.reset_physics_interpolation()
        return True
