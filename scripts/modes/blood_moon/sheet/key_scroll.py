"""A page with no buttons on it, which the keys and the pad can still scroll."""

from godot import InputEvent, ScrollContainer, exposed

STEP = 72  # Pixels.


@exposed
class KeyScroll(ScrollContainer):
    def _gui_input(self, event: InputEvent) -> None:
        way = event.is_action_pressed("ui_down", True) - event.is_action_pressed("ui_up", True)
        if way:
            self.scroll_vertical += way * STEP
            self.accept_event()
