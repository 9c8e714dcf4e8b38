"""A round button that any finger can press, whatever the others are doing."""

from godot import (
    AnimationPlayer,
    Control,
    TextureProgressBar,
    Vector2,
    export,
    export_range,
    exposed,
)

SLACK = 8  # Pixels. A finger this near the rim meant the button, not the floor.


@exposed
class TouchButton(Control):
    """Its position is its centre. Whoever reads the touch events calls `press`."""

    action = export(str, default="")
    radius = export_range(10.0, 200.0, 1.0, default=52.0, suffix="px")

    def _ready(self) -> None:
        self._animations: AnimationPlayer = self.get_node("AnimationPlayer")
        self._shade: TextureProgressBar = self.get_node("Face/Shade")

    def gap_to(self, point: Vector2) -> float:
        """How far outside the rim `point` is; negative inside."""
        return float(point.distance_to(self.global_position) - self.radius)

    def covers(self, point: Vector2) -> bool:
        return self.is_visible_in_tree() and self.gap_to(point) <= SLACK

    def press(self) -> None:
        self._animations.stop()
        self._animations.play("press")

    def show_charge(self, share: float) -> None:
        """Shade the part of the face that has not recharged yet."""
        self._shade.value = 1 - share
