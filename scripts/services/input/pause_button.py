"""The pause button of the touch layout, in every mode and in the cold open."""

from godot import InputEvent, InputEventScreenTouch, exposed, signal

from scripts.services.input.touch_button import TouchButton


@exposed
class PauseButton(TouchButton):
    pressed = signal()

    def _input(self, event: InputEvent) -> None:
        if not isinstance(event, InputEventScreenTouch):
            return
        if event.is_pressed() and self.covers(event.position):
            self.get_viewport().set_input_as_handled()
            self.press()
            self.pressed.emit()
