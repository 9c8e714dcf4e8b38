"""An event on the map: a few lines of story, and a choice."""

from godot import Control, exposed, tr

from rules.modes.daydream import Action, Move, Run
from rules.modes.daydream.moves import LEAVE
from scripts.modes.daydream import art
from scripts.modes.daydream.screens.choice_button import ChoiceButton
from scripts.modes.daydream.screens.run_screen import RunScreen
from scripts.modes.daydream.slots import filled


@exposed
class HappeningScreen(RunScreen):
    def _ready(self) -> None:
        self._choices: list[ChoiceButton] = list(self.get_node("%Choices").get_children())

    def show_run(self, run: Run) -> None:
        happening, legal = run.seen[-1], run.legal_moves()
        self.get_node("%Title").text = tr(happening.name)
        self.get_node("%Story").text = tr(happening.story)
        self.get_node("%Picture").texture = art.EVENT.load(happening.picture)
        self.get_node("%Leave").visible = LEAVE in legal
        for index, (button, choice) in enumerate(filled(self._choices, happening.choices)):
            button.show_choice(run, choice, legal=Move(Action.CHOOSE, index) in legal)
            button.asks_twice = bool(button.tips)

    def first_focus(self) -> Control | None:
        usable = (button for button in self._choices if button.visible and not button.disabled)
        return next(usable, self.get_node("%Leave"))
