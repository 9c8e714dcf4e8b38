"""Reports what takes the player away from the game: other windows, calls, a pulled cable."""

from godot import (
    Engine,
    Input,
    InputEvent,
    InputEventJoypadButton,
    InputEventJoypadMotion,
    Node,
    exposed,
    signal,
)

from scripts.services.input.hints import hints
from scripts.services.input.input_map import release_held

# Android can report one press of Back twice, up to 15 ms apart (godotengine/godot#123454). This is
# counted in ticks, of which one frame has at most four, so that a slow frame cannot part the two.
BACK_ECHO_TICKS = 9


@exposed
class Interruptions(Node):
    interrupted = signal(cause=str)  # "focus", "pad" or "background".
    back_requested = signal()  # Android's Back.

    def _ready(self) -> None:
        self._next_back = 0
        self._focused = True
        Input.joy_connection_changed.connect(self._on_pad_plugged)

    def _notification(self, what: int) -> None:
        if what == Node.NOTIFICATION_APPLICATION_FOCUS_OUT:
            self._focused = False
            self._interrupt("focus")
        elif what == Node.NOTIFICATION_APPLICATION_PAUSED:
            self._interrupt("background")
        elif what in (
            Node.NOTIFICATION_APPLICATION_FOCUS_IN,
            Node.NOTIFICATION_APPLICATION_RESUMED,
        ):
            self._focused = True
        elif what == Node.NOTIFICATION_WM_GO_BACK_REQUEST:
            self._on_back()

    def _on_back(self) -> None:
        now = Engine.get_physics_frames()
        fresh, self._next_back = now >= self._next_back, now + BACK_ECHO_TICKS
        if fresh:
            self.back_requested.emit()

    def _input(self, event: InputEvent) -> None:
        # The system sends pad events to every program, not only to the one in front.
        if not self._focused and isinstance(event, InputEventJoypadButton | InputEventJoypadMotion):
            release_held()
            self.get_viewport().set_input_as_handled()

    def _on_pad_plugged(self, pad: int, connected: bool) -> None:
        if not connected and pad == hints().pad:
            self._interrupt("pad")

    def _interrupt(self, cause: str) -> None:
        release_held()
        self.interrupted.emit(cause)
