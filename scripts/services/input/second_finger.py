"""Lets any finger press a button, such as Resume while a thumb still rests on the stick."""

from godot import (
    MOUSE_BUTTON_LEFT,
    MOUSE_BUTTON_MASK_LEFT,
    InputEvent,
    InputEventMouse,
    InputEventMouseButton,
    InputEventMouseMotion,
    InputEventScreenDrag,
    InputEventScreenTouch,
    Node,
    exposed,
)

from scripts.services.input.hints import hints


@exposed
class SecondFinger(Node):
    """Buttons answer only the mouse, and the engine makes a mouse of the first finger alone.

    This makes a mouse of a later finger, and holds the first one's back for as long as it is down.
    """

    def __init__(self) -> None:
        self._finger: int | None = None
        self._first_is_landing = False
        self._sending = False

    def _input(self, event: InputEvent) -> None:
        if self._sending or not hints().handheld:
            return
        is_emulated = event.device == InputEvent.DEVICE_ID_EMULATION
        if isinstance(event, InputEventMouse) and is_emulated:
            # The first finger's click comes just ahead of its touch.
            self._first_is_landing = isinstance(event, InputEventMouseButton) and event.is_pressed()
            if self._first_is_landing:
                self._finger = None
            elif self._finger is not None:
                self.get_viewport().set_input_as_handled()
        elif isinstance(event, InputEventScreenTouch) and not is_emulated:
            self._follow_touch(event)
        elif isinstance(event, InputEventScreenDrag) and event.index == self._finger:
            motion = InputEventMouseMotion()
            motion.relative, motion.button_mask = event.relative, MOUSE_BUTTON_MASK_LEFT
            self._send_later(motion, event)

    def _follow_touch(self, touch: InputEventScreenTouch) -> None:
        is_first, self._first_is_landing = self._first_is_landing, False
        if touch.is_pressed() and not is_first and self._finger is None:
            self._finger = touch.index
        elif not touch.is_pressed() and touch.index == self._finger:
            self._finger = None
        else:
            return
        click = InputEventMouseButton()
        click.button_index, click.pressed = MOUSE_BUTTON_LEFT, touch.is_pressed()
        click.button_mask = MOUSE_BUTTON_MASK_LEFT if touch.is_pressed() else 0
        click.canceled = touch.is_canceled()
        self._send_later(click, touch)

    def _send_later(
        self, event: InputEventMouse, finger: InputEventScreenTouch | InputEventScreenDrag
    ) -> None:
        """Once the touch itself has been everywhere: a viewport handles one event at a time."""
        event.device = InputEvent.DEVICE_ID_EMULATION
        event.position = event.global_position = finger.position
        self.call_deferred("_send", event)

    def _send(self, event: InputEventMouse) -> None:
        self._sending = True
        self.get_viewport().push_input(event, True)
        self._sending = False
