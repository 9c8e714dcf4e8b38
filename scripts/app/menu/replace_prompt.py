"""Asks before a new run takes the place of a saved one."""

from godot import Control, exposed, signal

from rules.runs.options import RunSummary
from scripts.app import run_words, standing
from scripts.app.shell.sheet import Sheet


@exposed
class ReplacePrompt(Control):
    """The focus starts on Continue, so that a button pressed twice loses nothing."""

    new_run_chosen = signal()
    continue_chosen = signal()
    closed = signal()

    def open(self, saved: RunSummary) -> None:
        self.get_node("%Picture").texture = standing.poster(saved.mode)
        self.get_node("%Progress").text = run_words.line(
            run_words.variant(saved),
            run_words.ascension(saved),
            run_words.score(saved),
            run_words.seed(saved),
        )
        Sheet.give_focus(self.get_node("%Continue"))
