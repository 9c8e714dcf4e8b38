"""A screen's Back button, which Escape, the pad's B and a phone's Back press too."""

from godot import Button, InputEvent, exposed

from scripts.services.audio.audio import audio


@exposed
class BackButton(Button):
    def _unhandled_input(self, event: InputEvent) -> None:
        # A menu that is fading out still shows it, but has taken away its focus.
        usable = self.is_visible_in_tree() and self.get_focus_mode_with_override()
        if usable and event.is_action_pressed("ui_cancel"):
            self.get_viewport().set_input_as_handled()
            audio().play("menu_back")
            self.pressed.emit()
