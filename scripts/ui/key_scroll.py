"""A page with no buttons on it, which the keys and the pad can still scroll."""

from godot import InputEvent, ScrollContainer, exposed

STEP = 72  # Pixels.


@exposed
class KeyScroll(ScrollContainer):
    """A press that would scroll it past its end moves the focus on instead."""

    def _gui_input(self, event: InputEvent) -> None:
        if self.scroll_by(event):
            self.accept_event()

    def scroll_by(self, event: InputEvent) -> bool:
        """Returns whether the event moved the page."""
        pressed = event.is_action_pressed
        before = self.scroll_horizontal, self.scroll_vertical
        if across := pressed("ui_right", True) - pressed("ui_left", True):
            self.scroll_horizontal += across * STEP
        if down := pressed("ui_down", True) - pressed("ui_up", True):
            self.scroll_vertical += down * STEP
        return before != (self.scroll_horizontal, self.scroll_vertical)
