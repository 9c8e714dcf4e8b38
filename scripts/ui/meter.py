"""One bar of the HUD. It always shows the true value; only the pale trail behind it lags."""

from godot import (
    AnimationPlayer,
    Color,
    Control,
    CPUParticles2D,
    Label,
    ProgressBar,
    Vector2,
    export,
    export_group,
    exposed,
)

WORRYING, LOW = 2 / 3, 1 / 3  # At or below these shares, a bar that warns turns orange, then red.
TRAIL_WAIT = 0.35  # Seconds for which a loss stays in view...
TRAIL_SPEED = 0.9  # ...before it drains, in bars a second.


@exposed(tool=True)  # So that the editor shows each bar in its own colour.
class Meter(Control):
    color = export(Color, default=Color(0.77, 0.12, 0.18))
    ring_color = export(Color, default=Color(1, 1, 1))

    export_group("Warning")
    warns = export(bool, default=False)
    worrying_color = export(Color, default=Color(1, 0.6, 0.18))
    low_color = export(Color, default=Color(1, 0.2, 0.24))

    def __init__(self) -> None:
        self.share: float | None = None  # None until the first reading.
        self._mood = "RESET"
        self._trail_wait = 0.0

    def _ready(self) -> None:
        self._fill: ProgressBar = self.get_node("Fill")
        self._trail: ProgressBar = self.get_node("Trail")
        self._reading: Label = self.get_node("Reading")
        self._puff: CPUParticles2D = self.get_node("Puff")
        self._moods: AnimationPlayer = self.get_node("Moods")
        self.get_node("Ring").self_modulate = self.ring_color
        self._fill.self_modulate = self.color
        self.set_process(False)

    def show_value(self, share: float, reading: str) -> None:
        self._reading.text = reading
        before, self.share = self.share, share
        color = self._color_at(share)
        self._fill.value = share
        self._fill.self_modulate = color
        self._set_mood("full" if share >= 1 else "low" if self.warns and share <= LOW else "RESET")
        if before is None or share >= self._trail.value:
            self._trail.value = share
        elif not self.is_processing():
            self._trail_wait = TRAIL_WAIT
            self.set_process(True)
        if before is not None and before != share:
            self._puff.position = self._tip()
            self._puff.color = color
            self._puff.emitting = True

    def forget(self) -> None:
        """Make the next reading appear with no puff or trail."""
        self.share = None

    def world_point(self) -> Vector2:
        """The place in the hall that lies under the tip of the fill."""
        on_screen = self.get_global_transform_with_canvas() * self._tip()
        return self.get_viewport().canvas_transform.affine_inverse() * on_screen

    def _process(self, delta: float) -> None:
        self._trail_wait -= delta
        if self._trail_wait <= 0:
            self._trail.value = max(self._fill.value, self._trail.value - TRAIL_SPEED * delta)
            self.set_process(self._trail.value > self._fill.value)

    def _tip(self) -> Vector2:
        return self.size * Vector2(self._fill.value, 0.5)

    def _color_at(self, share: float) -> Color:
        if not self.warns or share > WORRYING:
            return self.color
        return self.worrying_color if share > LOW else self.low_color

    def _set_mood(self, mood: str) -> None:
        if mood != self._mood:
            self._mood = mood
            self._moods.play(mood)
            self._moods.advance(0)
