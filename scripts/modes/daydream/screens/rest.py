"""A rest: heal, or upgrade a card."""

from godot import Color, exposed, tr

from rules.modes.daydream import Action, Move, Run
from rules.modes.daydream.model import GainKind
from scripts.modes.daydream import art
from scripts.modes.daydream.screens.run_screen import RunScreen
from scripts.modes.daydream.screens.tile import Tile
from scripts.modes.daydream.wording import Tip


@exposed
class RestScreen(RunScreen):
    def _ready(self) -> None:
        self._heal: Tile = self.get_node("%Heal")
        self._upgrade: Tile = self.get_node("%Upgrade")
        self._heal.asks_twice = self._upgrade.asks_twice = False

    def show_run(self, run: Run) -> None:
        hero, amount = run.hero, run.rest_health
        self.get_node("%Portrait").texture = art.PORTRAIT.load(run.character.key)
        healing = tr("Heal {amount} health, to {health} of {full}.").format(
            amount=amount, health=hero.health + amount, full=hero.max_health
        )
        self._heal.show_tip(Tip("rest", tr("Doze"), healing if amount else tr("You are unhurt.")))
        self._upgrade.show_tip(Tip("upgrade", tr("Practise"), tr("Choose a card to upgrade.")))
        self._upgrade.disabled = not run.pickable(GainKind.UPGRADE)
        self._upgrade.modulate = Color(1, 1, 1, 0.5 if self._upgrade.disabled else 1)

    def _doze(self) -> None:
        self.choose(Move(Action.HEAL))
