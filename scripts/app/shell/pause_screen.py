"""The pause screen. The Shell decides when it is up."""

from godot import AnimationPlayer, Button, Control, Label, exposed, signal

from scripts.app.shell.sheet import Sheet


@exposed
class PauseScreen(Control):
    resume_chosen = signal()
    settings_chosen = signal()
    quit_chosen = signal()

    def _ready(self) -> None:
        self._content: Control = self.get_node("Content")
        self._reason: Label = self.get_node("%Reason")
        self._resume: Button = self.get_node("%Resume")
        self._animations: AnimationPlayer = self.get_node("AnimationPlayer")
        self._focus_before: Control | None = None

    def open(self, reason: str) -> None:
        self._reason.text = reason
        self._focus_before = self.get_viewport().gui_get_focus_owner()
        self.show()
        self._animations.play("blink")
        Sheet.give_focus(self._resume)

    def close(self) -> None:
        if self.visible:
            self.hide()
            self._animations.stop()
            Sheet.give_focus(self._focus_before)

    def set_covered(self, covered: bool) -> None:
        self._content.visible = not covered
