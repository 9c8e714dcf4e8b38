"""One of an event's choices, with all that comes of it."""

from godot import Color, exposed, tr

from rules.modes.daydream import Run, text
from rules.modes.daydream.model import Choice
from scripts.modes.daydream.offer import Offer
from scripts.modes.daydream.wording import card_tip

LEAST_HEIGHT, PADDING = 92, 16


@exposed
class ChoiceButton(Offer):
    def show_choice(self, run: Run, choice: Choice, *, legal: bool) -> None:
        gains = text.describe_choice(run.content, choice, tr)
        self.get_node("%Name").text = tr(choice.label)
        self.get_node("%Gains").text = "  ·  ".join(gains) or tr("Nothing happens")
        gamble = choice.gamble
        at_stake = choice.gains + (gamble.gains + gamble.otherwise if gamble else ())
        cards = dict.fromkeys(gain.card for gain in at_stake if gain.card)
        self.tips = [card_tip(run, run.content.cards[key]) for key in cards]
        self.disabled = not legal
        self.modulate = Color(1, 1, 1, 1 if legal else 0.5)

    def _fit(self) -> None:
        """A button does not grow with what is laid over it."""
        lines = self.get_node("Lines").get_combined_minimum_size().y
        self.custom_minimum_size.y = max(LEAST_HEIGHT, lines + PADDING)
