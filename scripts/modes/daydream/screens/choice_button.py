"""One of an event's choices, with all that comes of it."""

from godot import Color, exposed, tr

from rules.modes.daydream import Run, text
from rules.modes.daydream.model import Choice
from scripts.modes.daydream.offer import Offer
from scripts.modes.daydream.wording import card_tip


@exposed
class ChoiceButton(Offer):
    def show_choice(self, run: Run, choice: Choice, *, legal: bool) -> None:
        gains = [text.describe_gain(run.content, gain, tr) for gain in choice.gains]
        self.get_node("%Name").text = tr(choice.label)
        self.get_node("%Gains").text = "  ·  ".join(gains) or tr("Nothing happens")
        self.tips = [card_tip(run, run.content.cards[it.card]) for it in choice.gains if it.card]
        self.disabled = not legal
        self.modulate = Color(1, 1, 1, 1 if legal else 0.5)
