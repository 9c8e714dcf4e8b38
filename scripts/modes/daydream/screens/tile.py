"""A large choice with an emblem: a boon, or what to do at a rest."""

from godot import exposed

from scripts.modes.daydream import art
from scripts.modes.daydream.offer import Offer
from scripts.modes.daydream.wording import Tip, rich


@exposed
class Tile(Offer):
    def show_tip(self, tip: Tip) -> None:
        self.get_node("%Icon").texture = art.icon(tip.icon)
        self.get_node("%Name").text = tip.name
        self.get_node("%Text").text = rich(tip.meaning)
