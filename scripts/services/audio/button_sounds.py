"""Gives every button its sounds when it first takes the focus, so that no menu has to."""

from godot import BaseButton, Control, Input, Node, exposed, signal

from scripts.services.input.input_map import NAVIGATION

_WIRED = "has_button_sounds"  # Set this metadata on a button to keep it quiet.


@exposed
class ButtonSounds(Node):
    wanted = signal(key=str)

    def _ready(self) -> None:
        self.get_viewport().gui_focus_changed.connect(self._on_focus_changed)

    def _on_focus_changed(self, control: Control) -> None:
        if isinstance(control, BaseButton) and not control.has_meta(_WIRED):
            control.set_meta(_WIRED, True)
            control.pressed.connect(self._on_pressed)
        # A menu that opens and takes the focus for itself makes no sound.
        if any(Input.is_action_pressed(move) for move in NAVIGATION):
            self.wanted.emit("menu_move")

    def _on_pressed(self) -> None:
        self.wanted.emit("menu_select")
