"""The first fight teaches itself: one line at a time, with a ring round what the line is about.

It asks for nothing and stops nothing. Each move brings the next line.
"""

from godot import Control, PanelContainer, exposed, tr

from rules.modes.daydream import Action, Run, text
from scripts.modes.daydream.wording import rich
from scripts.services.profile import profile

LINES = {
    "breath": "Playing a card costs <Breath>: the number in its corner. You have 3 each turn.",
    "intent": "The bubble over an enemy is exactly what it will do next. <Block> stops damage.",
    "twelve_bar": "Each card is one bar. On a bar with a star any card is <free>, so save a "
    "dear one for it.",
    "hard_luck": "Her <Stomp> rises as her health falls, and her cards show what it comes to.",
    "end_turn": "With nothing left to play, <End Turn>. The enemies act, and you draw a new hand.",
}


@exposed
class Lesson(PanelContainer):
    def _ready(self) -> None:
        self._left: list[str] = []
        self._subjects: dict[str, Control] = {}
        self._topic, self._moves = "", -1
        self._ring: Control = self.get_node("%Ring")
        self.set_process(False)

    def begin(self, run: Run, subjects: dict[str, Control]) -> None:
        """`subjects` holds the control that each of `LINES` is about."""
        self._subjects = subjects
        self._left = ["breath", "intent", run.character.rule, "end_turn"]
        self._left += ["inspiration"] * (run.tuning.inspiration is not None)

    def show_run(self, run: Run) -> None:
        if not self._subjects or run.moves == self._moves:
            return
        self._moves = run.moves
        spent = all(move.action is not Action.PLAY for move in run.legal_moves())
        due = [topic for topic in self._left if topic != "end_turn"]
        if spent and "end_turn" in self._left:
            due = ["end_turn"]
        self._topic = due[0] if due else ""
        self.visible = bool(due)
        self.set_process(self.visible)
        if due:
            self._left.remove(self._topic)
            self.get_node("%Text").text = rich(self._words(run))
            self.get_node("Motion").play("appear")
        if not self._left:
            self.finish()

    def finish(self) -> None:
        if self._subjects:
            profile().change(first_fight_seen=True)

    def _words(self, run: Run) -> str:
        if self._topic in LINES:
            return str(tr(LINES[self._topic]))
        return " ".join(text.describe_inspiration(run.content, run.character, tr)[:2])

    def _process(self, _delta: float) -> None:
        subject = self._subjects.get(self._topic)
        self._ring.visible = subject is not None and subject.is_visible_in_tree()
        if subject:
            self._ring.global_position, self._ring.size = subject.global_position, subject.size
