"""Asks before a new run takes the place of a saved one."""

from godot import Button, Control, Label, exposed, signal

from rules.runs.options import RunSummary
from scripts.app import run_words, standing
from scripts.app.shell.sheet import Sheet


@exposed
class ReplacePrompt(Control):
    """The focus starts on Continue, so that a button pressed twice loses nothing."""

    new_run_chosen = signal(mode=str)
    continue_chosen = signal(mode=str)
    closed = signal(mode=str)

    def _ready(self) -> None:
        self._mode = ""
        self._progress: Label = self.get_node("%Progress")
        self._continue: Button = self.get_node("%Continue")

    def open(self, saved: RunSummary) -> None:
        self._mode = saved.mode
        self.get_node("%Picture").texture = standing.poster(saved.mode)
        self._progress.text = run_words.line(
            run_words.variant(saved),
            run_words.ascension(saved),
            run_words.score(saved),
            run_words.seed(saved),
        )
        self.show()
        Sheet.give_focus(self._continue)

    def close(self) -> None:
        self.hide()
        self.closed.emit(self._mode)

    def _on_continue_pressed(self) -> None:
        self.continue_chosen.emit(self._mode)

    def _on_new_run_pressed(self) -> None:
        self.new_run_chosen.emit(self._mode)
