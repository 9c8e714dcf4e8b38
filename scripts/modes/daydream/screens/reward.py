"""After a fight: the spoils, and a choice of cards."""

from godot import Control, exposed, tr

from rules.modes.daydream import Run
from rules.modes.daydream.chart import Place
from scripts.modes.daydream.card_button import CardButton
from scripts.modes.daydream.screens.run_screen import RunScreen
from scripts.services.input.hints import TOUCH, hints


@exposed
class RewardScreen(RunScreen):
    def _ready(self) -> None:
        self.cards: list[CardButton] = list(self.get_node("%Cards").get_children())

    def show_run(self, run: Run) -> None:
        fame = run.tuning.spoils[run.place or Place.FIGHT].fame
        self.get_node("%Coins").put("coins", tr("+{coins} coins").format(coins=run.coins_won))
        self.get_node("%Fame").put("fame", tr("+{fame} Fame").format(fame=fame))
        touch = hints().device == TOUCH
        self.get_node("%Prompt").text = (
            tr("Tap a card to read it, and again to take it") if touch else tr("Take a card")
        )
        for index, button in enumerate(self.cards):
            button.visible = index < len(run.cards_offered)
            if button.visible:
                button.show_card(run, run.cards_offered[index])

    def first_focus(self) -> Control | None:
        return self.cards[0] if self.cards[0].visible else self.get_node("%Skip")
