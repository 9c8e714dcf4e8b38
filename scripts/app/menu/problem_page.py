"""Says which content file keeps a mode from starting, and offers a way on and a way back."""

from godot import Control, exposed, signal

from scripts.app.shell.sheet import Sheet


@exposed
class ProblemPage(Control):
    retry_chosen = signal()
    closed = signal()

    def open(self, problem: str) -> None:
        self.get_node("%Problem").text = problem
        Sheet.give_focus(self.get_node("%Retry"))
