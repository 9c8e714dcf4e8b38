"""After a fight: the spoils, and a choice of cards."""

from godot import Control, exposed, tr

from rules.modes.daydream import Run
from rules.modes.daydream.chart import Place
from scripts.modes.daydream.card_button import CardButton
from scripts.modes.daydream.screens.run_screen import RunScreen
from scripts.modes.daydream.slots import filled

ROOMY = 4  # More cards than this stand closer, and smaller.
CLOSE_GAP, CLOSE_ZOOM = 22, 1.28


@exposed
class RewardScreen(RunScreen):
    def _ready(self) -> None:
        self.cards: list[CardButton] = list(self.get_node("%Cards").get_children())

    def show_run(self, run: Run) -> None:
        spoils = self.get_node("%Spoils")
        spoils.show_run(run)
        if run.tuning.spoils[run.place or Place.FIGHT].keepsakes:  # The prize has shown them.
            spoils.hide()
            self.get_node("%Title").text = tr("And a song to go with it")
        if len(run.cards_offered) > ROOMY:
            self.get_node("%Cards").add_theme_constant_override("separation", CLOSE_GAP)
            for button in self.cards:
                button.set_zoom(CLOSE_ZOOM)
        self.prompt(tr("Take a card"), touch=tr("Tap a card to read it, and again to take it"))
        for button, card in filled(self.cards, run.cards_offered):
            button.show_card(run, card)

    def first_focus(self) -> Control | None:
        return self.cards[0] if self.cards[0].visible else self.get_node("%Skip")
