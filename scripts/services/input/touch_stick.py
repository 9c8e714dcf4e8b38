"""The joystick under the left thumb."""

from godot import AnimationPlayer, Control, Node2D, Vector2, export_range, exposed


@exposed
class TouchStick(Control):
    """Its position is its centre."""

    # Wider than it looks: the eyes are on the hall.
    grab_radius = export_range(10.0, 300.0, 1.0, default=100.0, suffix="px")
    full_travel = export_range(10.0, 200.0, 1.0, default=39.0, suffix="px")

    def _ready(self) -> None:
        self.finger: int | None = None
        self.push = Vector2()  # Of length 1 at full speed.
        self._knob: Node2D = self.get_node("Face/Knob")
        self._animations: AnimationPlayer = self.get_node("AnimationPlayer")

    def covers(self, point: Vector2) -> bool:
        return bool(point.distance_to(self.global_position) <= self.grab_radius)

    def hold(self, finger: int, point: Vector2) -> None:
        if self.finger is None:
            self._animations.play("held", 0.08)
        self.finger = finger
        self.push = ((point - self.global_position) / self.full_travel).limit_length(1.0)
        self._knob.position = self.push * self.full_travel

    def let_go(self) -> None:
        self.finger = None
        self.push = Vector2()
        self._knob.position = Vector2()
        self._animations.play("pulse", 0.08)
