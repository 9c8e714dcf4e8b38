"""Repeats a direction held on the pad in a menu, as the system repeats a held key."""

from godot import (
    HSlider,
    Input,
    InputEvent,
    InputEventJoypadButton,
    InputEventJoypadMotion,
    Node,
    export_range,
    exposed,
)

from scripts.services.input.input_map import DIRECTIONS, is_fresh_press, tap


@exposed
class PadRepeat(Node):
    """Only a push that began in a menu repeats: one held over from a fight must not wander."""

    delay = export_range(0.05, 2.0, default=0.45, suffix="s")  # Before the first repeat...
    interval = export_range(0.02, 1.0, default=0.12, suffix="s")  # ...and between the rest.

    def _ready(self) -> None:
        self._held = ""
        self._wait = 0.0
        self.set_process(False)

    def _input(self, event: InputEvent) -> None:
        if not isinstance(event, InputEventJoypadButton | InputEventJoypadMotion):
            return
        for direction in DIRECTIONS:
            if is_fresh_press(event, direction):
                self._held, self._wait = direction, self.delay
                self.set_process(True)

    def _process(self, delta: float) -> None:
        viewport = self.get_viewport()
        focused = viewport.gui_get_focus_owner()
        slides = isinstance(focused, HSlider) and self._held in ("ui_left", "ui_right")
        if focused is None or slides or not Input.is_action_pressed(self._held):
            self.set_process(False)  # A slider has a repeat of its own.
            return
        self._wait -= delta
        if self._wait <= 0:
            self._wait = self.interval
            tap(viewport, self._held)
