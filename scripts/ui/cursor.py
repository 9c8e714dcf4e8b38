"""The pointer: a pair of jaws that chase the real one and bite while a button is down."""

from godot import (
    AnimationPlayer,
    CanvasLayer,
    DisplayServer,
    Input,
    InputEvent,
    InputEventMouseButton,
    Node2D,
    Vector2,
    exposed,
)

from scripts.services.input.hints import hints
from scripts.services.profile import profile

LAG = 0.18  # The share of the gap left after 1/60 s, at 100% speed.
SHORTEST_BITE = 0.22  # Seconds, so that the quickest click is still seen.


@exposed
class Cursor(CanvasLayer):
    def _ready(self) -> None:
        self._wanted = True
        self._speed = 1.0
        self._bite_left = 0.0
        self._jaws: Node2D = self.get_node("Jaws")
        self._bite: AnimationPlayer = self.get_node("Bite")
        self._window, self._hints = self.get_window(), hints()
        # With no window there is no system pointer, though the mode still reads as visible.
        self._has_system_pointer = DisplayServer.get_name() != "headless"
        self._window.mouse_entered.connect(self._jaws.show)
        self._window.mouse_exited.connect(self._jaws.hide)
        profile().watch(self._apply_settings)
        self.hide()
        if self._hints.device != "touch":
            Input.mouse_mode = Input.MOUSE_MODE_HIDDEN

    def set_wanted(self, wanted: bool) -> None:
        """A cinematic hides the jaws. They show during a pause whatever is asked here."""
        self._wanted = wanted

    def set_ringed(self, ringed: bool) -> None:
        self._jaws.get_node("Sight").visible = ringed

    def _input(self, event: InputEvent) -> None:
        if isinstance(event, InputEventMouseButton) and event.pressed and self.visible:
            self._bite_left = SHORTEST_BITE
            self._bite.stop()
            self._bite.play("bite")

    def _process(self, delta: float) -> None:
        was_visible = self.visible
        shown = (
            (self._wanted or self.get_tree().paused)
            and self._hints.device == "keyboard"
            and not (self._has_system_pointer and Input.mouse_mode == Input.MOUSE_MODE_VISIBLE)
        )
        if shown != was_visible:
            self.visible = shown
        if shown:
            closed = 1 - LAG ** (self._speed * delta * 60) if was_visible else 1.0
            pointer = self._window.get_mouse_position()
            self._jaws.position = self._jaws.position.lerp(pointer, closed)
        if self._bite_left > 0 and not Input.get_mouse_button_mask():
            self._bite_left -= delta
            if self._bite_left <= 0:
                self._bite.stop()

    def _apply_settings(self) -> None:
        settings = profile().settings
        self._speed = settings.cursor_speed
        self._jaws.scale = Vector2(settings.cursor_size, settings.cursor_size)
