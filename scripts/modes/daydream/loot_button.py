"""A keepsake or a tonic that can be pressed: on the pedlar's tray, or on the belt in a fight."""

from godot import exposed

from rules.modes.daydream import Run
from rules.modes.daydream.model import Keepsake, Tonic
from scripts.modes.daydream import art
from scripts.modes.daydream.offer import Offer
from scripts.modes.daydream.wording import loot_terms, loot_tip


@exposed
class LootButton(Offer):
    def show_item(self, run: Run, item: Keepsake | Tonic) -> None:
        self.icon = art.icon(art.icon_of(item))
        self.tips = [loot_tip(run, item), *loot_terms(item)]
