"""The credits page. Its words are in its scene."""

from godot import Button, Control, InputEvent, ScrollContainer, exposed, signal

SCROLL_STEP = 80


@exposed
class Credits(Control):
    closed = signal()

    def _ready(self) -> None:
        self._back: Button = self.get_node("%Back")
        self._scroll: ScrollContainer = self.get_node("%Scroll")

    def open(self) -> None:
        self._scroll.scroll_vertical = 0
        self._back.grab_focus()

    def _input(self, event: InputEvent) -> None:
        way = event.is_action_pressed("ui_down", True) - event.is_action_pressed("ui_up", True)
        if way and self.is_visible_in_tree():
            self._scroll.scroll_vertical += way * SCROLL_STEP
            self.get_viewport().set_input_as_handled()
