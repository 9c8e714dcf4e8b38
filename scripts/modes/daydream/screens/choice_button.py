"""One of an event's choices, with all that comes of it."""

from godot import Color, exposed, tr

from rules.modes.daydream import Content, text
from rules.modes.daydream.model import Choice
from scripts.modes.daydream.offer import Offer
from scripts.modes.daydream.wording import card_tip


@exposed
class ChoiceButton(Offer):
    def show_choice(self, content: Content, choice: Choice, *, legal: bool) -> None:
        gains = [text.describe_gain(content, gain, tr) for gain in choice.gains]
        self.get_node("%Name").text = tr(choice.label)
        self.get_node("%Gains").text = "  ·  ".join(gains) or tr("Nothing happens")
        self.tips = [card_tip(content.cards[gain.card]) for gain in choice.gains if gain.card]
        self.disabled = not legal
        self.modulate = Color(1, 1, 1, 1 if legal else 0.5)
