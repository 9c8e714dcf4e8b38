"""Keeps something in focus, and visibly so, for keys and pads; nothing for a mouse or a finger."""

from collections.abc import Callable, Sequence

from godot import (
    BaseButton,
    Control,
    InputEvent,
    InputEventMouse,
    Node,
    Panel,
    exposed,
)

from scripts.services.input.hints import TOUCH, hints, is_nudge

SHOWS_FOCUS = "shows_focus"  # The group of controls that, like buttons, need no ring.
_NAVIGATION = ("ui_left", "ui_right", "ui_up", "ui_down", "ui_accept", "ui_focus_next")


def focused(node: Node) -> Control | None:
    """What the keys or the pad are on. A click moves the focus too, but unseen."""
    owner: Control | None = node.get_viewport().gui_get_focus_owner()
    return owner if owner and owner.has_focus(True) else None


def looked_at(node: Node) -> Control | None:
    """What the player is attending to, with whichever device."""
    return focused(node) or node.get_viewport().gui_get_hovered_control()


def place_looked_at(row: Sequence[Control]) -> int | None:
    seen = looked_at(row[0])
    return row.index(seen) if seen and seen.visible and seen in row else None


@exposed
class FocusKeeper(Panel):
    """It is the focus ring. Keep it ahead of the screens, so that a held card hears keys first."""

    def _ready(self) -> None:
        self.pointing = hints().device == TOUCH
        self.first_focus: Callable[[], Control | None] = lambda: None

    def refocus(self) -> None:
        if not self.pointing and (first := self.first_focus()) and first.is_visible_in_tree():
            first.grab_focus()

    def _process(self, _delta: float) -> None:
        owner = focused(self)
        self.visible = not (
            owner is None or isinstance(owner, BaseButton) or owner.is_in_group(SHOWS_FOCUS)
        )
        if owner and self.visible:
            self.position, self.size = owner.global_position, owner.size

    def _input(self, event: InputEvent) -> None:
        viewport = self.get_viewport()
        if isinstance(event, InputEventMouse):
            if not is_nudge(event) and not self.pointing:
                self.pointing = True
                viewport.gui_release_focus()
        elif any(event.is_action_pressed(action) for action in _NAVIGATION):
            self.pointing = False
            if focused(self) is None:  # The first press only shows where the focus is.
                viewport.gui_release_focus()
                self.refocus()
                viewport.set_input_as_handled()
