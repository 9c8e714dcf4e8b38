"""Says which content file keeps a mode from starting, and offers a way on and a way back."""

from godot import Control, InputEvent, exposed, signal

from scripts.app.shell.sheet import Sheet
from scripts.services.audio.audio import audio


@exposed
class ProblemPage(Control):
    retry_chosen = signal()
    closed = signal()

    def open(self, problem: str) -> None:
        self.get_node("%Problem").text = problem
        self.show()
        Sheet.give_focus(self.get_node("%Retry"))

    def _unhandled_input(self, event: InputEvent) -> None:
        if self.is_visible_in_tree() and event.is_action_pressed("ui_cancel"):
            self.get_viewport().set_input_as_handled()
            audio().play("menu_back")
            self.closed.emit()
