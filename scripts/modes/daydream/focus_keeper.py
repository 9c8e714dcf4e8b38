"""Keeps something in focus for keys and pads, and nothing for a mouse or a finger."""

from collections.abc import Callable

from godot import Control, InputEvent, InputEventMouse, InputEventMouseMotion, Node, exposed

from scripts.services.input.hints import MOUSE_NUDGE, TOUCH, hints

_NAVIGATION = ("ui_left", "ui_right", "ui_up", "ui_down", "ui_accept", "ui_focus_next")


@exposed
class FocusKeeper(Node):
    """Keep it last in its scene, so that it hears each event first."""

    def _ready(self) -> None:
        self.pointing = hints().device == TOUCH
        self.first_focus: Callable[[], Control | None] = lambda: None

    def refocus(self) -> None:
        if not self.pointing and (first := self.first_focus()) and first.is_visible_in_tree():
            first.grab_focus()

    def _input(self, event: InputEvent) -> None:
        viewport = self.get_viewport()
        if isinstance(event, InputEventMouse):
            nudged = (
                isinstance(event, InputEventMouseMotion) and event.relative.length() < MOUSE_NUDGE
            )
            if not nudged and not self.pointing:
                self.pointing = True
                viewport.gui_release_focus()
        elif any(event.is_action_pressed(action) for action in _NAVIGATION):
            self.pointing, focused = False, viewport.gui_get_focus_owner()
            if focused is None or not focused.has_focus(True):
                # The first press only shows where the focus is.
                viewport.gui_release_focus()
                self.refocus()
                viewport.set_input_as_handled()
