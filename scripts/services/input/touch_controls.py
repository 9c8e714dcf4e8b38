"""Sorts fingers among the joystick, the buttons and the floor."""

from godot import (
    CanvasLayer,
    InputEvent,
    InputEventScreenDrag,
    InputEventScreenTouch,
    Vector2,
    exposed,
    signal,
)

from scripts.services.input.touch_button import TouchButton
from scripts.services.input.touch_stick import TouchStick


@exposed
class TouchControls(CanvasLayer):
    """Whoever hides it disables it too, so that it hears nothing."""

    pressed = signal(action=str)
    tapped = signal(point=Vector2)  # On the screen.

    def _ready(self) -> None:
        self.stick: TouchStick = self.get_node("%Stick")
        self.buttons: dict[str, TouchButton] = {
            button.action: button for button in self.get_node("%Buttons").get_children()
        }
        self._busy: dict[int, str] = {}  # What each finger off the stick came down on.

    def is_held(self, action: str) -> bool:
        return action in self._busy.values()

    def let_go(self) -> None:
        self._busy.clear()
        self.stick.let_go()

    def _input(self, event: InputEvent) -> None:
        # A finger is followed here, so that sliding over another control cannot lose it.
        if isinstance(event, InputEventScreenDrag):
            self._drag(event.index, event.position)
        elif isinstance(event, InputEventScreenTouch) and not event.is_pressed():
            self._busy.pop(event.index, None)
            if event.index == self.stick.finger:
                self.stick.let_go()

    def _unhandled_input(self, event: InputEvent) -> None:
        if isinstance(event, InputEventScreenTouch) and event.is_pressed():
            self._land(event.index, event.position)
            self.get_viewport().set_input_as_handled()

    def _drag(self, finger: int, point: Vector2) -> None:
        # A thumb that was resting there before the stick appeared takes it too.
        resting = self.stick.finger is None and finger not in self._busy
        if finger == self.stick.finger or (resting and self.stick.covers(point)):
            self.stick.hold(finger, point)

    def _land(self, finger: int, point: Vector2) -> None:
        if self.stick.covers(point):
            if self.stick.finger is None:
                self.stick.hold(finger, point)
        elif under := [button for button in self.buttons.values() if button.covers(point)]:
            button = min(under, key=lambda each: each.gap_to(point))
            self._busy[finger] = button.action
            button.press()
            self.pressed.emit(button.action)
        else:
            self._busy[finger] = ""
            self.tapped.emit(point)
