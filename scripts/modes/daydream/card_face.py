"""A card as it is printed. It takes no input."""

from collections.abc import Sequence

from godot import Color, Control, Label, RichTextLabel, TextureRect, Vector2, exposed, tr

from rules.modes.daydream import Run, text
from rules.modes.daydream.model import Card, Kind, Rarity
from rules.modes.daydream.preview import Line
from scripts.modes.daydream import art
from scripts.modes.daydream.wording import ON_PAPER, rich
from scripts.services.profile import profile

KINDS = {Kind.ATTACK: "Attack", Kind.SKILL: "Skill", Kind.GROOVE: "Groove", Kind.JUNK: "Junk"}
GOLD, WHITE, RED = Color("ffd76b"), Color("ffffff"), Color("ff8d8d")
UPGRADED, PLAIN = Color("a6ff9e"), Color("fff8e6")
# Font sizes: the usual range at 100%, and the limits. Above 30, "Resonance" would not fit a line.
USUAL_TEXT, SMALLEST_TEXT, LARGEST_TEXT = range(23, 18, -1), 18, 30
# Pixels from the card's top edge, and from its bottom one.
UNDER_PICTURE, UNDER_NAME, FOOT = 126, 37, 9
LEADING, TIGHT_LEADING = -4, -6  # Pixels between lines. The second is the last resort.
_IDLE_INKS = dict.fromkeys(ON_PAPER, "#786a58")  # For a condition that is not met just now.


@exposed
class CardFace(Control):
    """Words come first: the paper rises over the picture as far as they need."""

    def __init__(self) -> None:
        self.card: Card | None = None
        self._lines: list[str] = []
        self._shrunk_to = 1.0
        self._price: tuple[bool, bool] | None = None

    def _ready(self) -> None:
        self._glow: TextureRect = self.get_node("%Glow")
        self._text: RichTextLabel = self.get_node("%Text")
        self._cost: Label = self.get_node("%Cost")

    def show_card(self, run: Run, card: Card, live: Sequence[Line] | None = None) -> None:
        lines = [
            rich(sentence.text, ON_PAPER)
            if sentence.happens
            else f"[color={_IDLE_INKS['term']}]{rich(sentence.text, _IDLE_INKS)}[/color]"
            for sentence in text.describe_card(run.content, card, run.stomp, live, tr)
        ]
        if (card, lines) != (self.card, self._lines):
            self.card, self._lines = card, lines
            self._print(card)
            self._lay_out()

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

    def reshape(self, size: Vector2, shrunk_to: float) -> None:
        """A card that is drawn at less than its full scale makes up for it with larger type."""
        if (size, shrunk_to) != (self.size, self._shrunk_to):
            self.size, self.pivot_offset, self._shrunk_to = size, size / 2, shrunk_to
            self.get_node("%Frame").size = size * 2  # Its texture has two texels to a pixel.
            self._lay_out()

    def glow(self, color: Color | None) -> None:
        self._glow.visible = color is not None
        if color is not None:
            self._glow.modulate = color

    def _print(self, card: Card) -> None:
        frame = "junk" if card.kind is Kind.JUNK else card.owner
        ribbon = card.rarity if card.rarity in (Rarity.UNCOMMON, Rarity.RARE) else Rarity.COMMON
        self.get_node("%Frame").texture = art.icon(f"frame_{frame}")
        self.get_node("%Ribbon").texture = art.icon(f"ribbon_{ribbon}")
        self.get_node("%Picture").texture = art.PICTURE.load(card.picture)
        self.get_node("%Kind").text = tr(KINDS[card.kind])
        self._cost.text = str(card.cost)
        name: Label = self.get_node("%Name")
        name.text = text.card_name(card, tr)
        name.add_theme_color_override("font_color", UPGRADED if card.upgraded else PLAIN)

    def _lay_out(self) -> None:
        if self.card is None:
            return
        name: Label = self.get_node("%Name")
        room = self.size.x - name.position.x - 8
        name.size = Vector2(max(room, name.get_minimum_size().x), name.size.y)
        name.scale = Vector2(room / name.size.x, 1)
        foot = self.size.y - FOOT
        has_picture = foot - UNDER_PICTURE > UNDER_NAME
        lowest = UNDER_PICTURE if has_picture else UNDER_NAME
        top = max(UNDER_NAME, min(lowest, foot - self._fit_text(foot - lowest, foot - UNDER_NAME)))
        self._text.offset_top = top
        self.get_node("%Paper").offset_top = max(UNDER_NAME - 2, top - 9)
        self.get_node("%Ribbon").visible = top > UNDER_NAME + 20
        self.get_node("%Free").self_modulate.a = float(top > UNDER_NAME + 16)

    def _fit_text(self, usual_room: float, all_room: float) -> float:
        """Returns the height of the words, at the size that the player's setting asks for."""
        self._text.text = "\n".join(self._lines)
        self._text.add_theme_constant_override("line_separation", LEADING)
        usual = next((n for n in USUAL_TEXT if self._height_at(n) <= usual_room), USUAL_TEXT[-1])
        wanted = max(usual, SMALLEST_TEXT / self._shrunk_to) * profile().settings.text_size
        for size in range(min(LARGEST_TEXT, round(wanted)), SMALLEST_TEXT - 1, -1):
            for gap in ("\n", " "):
                self._text.text = gap.join(self._lines)
                if (height := self._height_at(size)) <= all_room:
                    return height
        self._text.add_theme_constant_override("line_separation", TIGHT_LEADING)
        return all_room

    def _height_at(self, font_size: int) -> float:
        self._text.add_theme_font_size_override("normal_font_size", font_size)
        self._text.add_theme_font_size_override("bold_font_size", font_size)
        return self._text.get_content_height()
