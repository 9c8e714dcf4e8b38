"""A card as it is printed. It takes no input."""

from collections.abc import Sequence

from godot import Color, Control, Label, RichTextLabel, TextureRect, Vector2, exposed, tr

from rules.content.daydream import load_content
from rules.modes.daydream import text
from rules.modes.daydream.model import Card, Kind, Rarity
from rules.modes.daydream.preview import Line
from scripts.modes.daydream import art
from scripts.modes.daydream.wording import ON_PAPER, rich
from scripts.services.profile import profile

KINDS = {Kind.ATTACK: "Attack", Kind.SKILL: "Skill", Kind.GROOVE: "Groove", Kind.JUNK: "Junk"}
GOLD, WHITE, RED = Color("ffd76b"), Color("ffffff"), Color("ff8d8d")
UPGRADED, PLAIN = Color("a6ff9e"), Color("fff8e6")
LARGEST_TEXT, SMALLEST_TEXT = 23, 18
NAME_WIDTH = 127
_IDLE_INKS = dict.fromkeys(ON_PAPER, "#857664")  # For a condition that is not met just now.


@exposed
class CardFace(Control):
    def _ready(self) -> None:
        self.card: Card | None = None
        self._glow: TextureRect = self.get_node("%Glow")
        self._text: RichTextLabel = self.get_node("%Text")
        self._cost: Label = self.get_node("%Cost")
        self._price: tuple[bool, bool] | None = None

    def show_card(self, card: Card, stomp: int, live: Sequence[Line] | None = None) -> None:
        if card is not self.card:
            self.card = card
            self._print(card)
        lines = [
            rich(sentence.text, ON_PAPER)
            if sentence.happens
            else f"[color={_IDLE_INKS['term']}]{rich(sentence.text, _IDLE_INKS)}[/color]"
            for sentence in text.describe_card(load_content(), card, stomp, live, tr)
        ]
        if (markup := "\n".join(lines)) != self._text.text:
            self._text.text = markup
            self._fit_text()

    def show_price(self, *, free: bool, affordable: bool) -> None:
        """On a free bar the cost is gold, on a sunburst, over the word Free."""
        if self._price == (free, affordable):
            return
        self._price = free, affordable
        self.get_node("%Badge").texture = art.icon("cost_free" if free else "cost")
        self.get_node("%Free").visible = free
        self._cost.add_theme_color_override(
            "font_color", GOLD if free else WHITE if affordable else RED
        )
        self.modulate = WHITE if affordable else Color(0.68, 0.66, 0.74)

    def glow(self, color: Color | None) -> None:
        self._glow.visible = color is not None
        if color is not None:
            self._glow.modulate = color

    def _print(self, card: Card) -> None:
        frame = "junk" if card.kind is Kind.JUNK else card.owner
        ribbon = card.rarity if card.rarity in (Rarity.UNCOMMON, Rarity.RARE) else Rarity.COMMON
        self.get_node("%Frame").texture = art.icon(f"frame_{frame}")
        self.get_node("%Ribbon").texture = art.icon(f"ribbon_{ribbon}")
        self.get_node("%Picture").texture = art.picture(card.picture)
        self.get_node("%Kind").text = tr(KINDS[card.kind])
        self._cost.text = str(card.cost)
        name: Label = self.get_node("%Name")
        name.text = text.card_name(card, tr)
        name.add_theme_color_override("font_color", UPGRADED if card.upgraded else PLAIN)
        width = max(NAME_WIDTH, name.get_minimum_size().x)
        name.size = Vector2(width, name.size.y)
        name.scale = Vector2(NAME_WIDTH / width, 1)

    def _fit_text(self) -> None:
        for size in range(round(LARGEST_TEXT * profile().settings.text_size), 0, -1):
            self._text.add_theme_font_size_override("normal_font_size", size)
            self._text.add_theme_font_size_override("bold_font_size", size)
            if size <= SMALLEST_TEXT or self._text.get_content_height() <= self._text.size.y:
                return
