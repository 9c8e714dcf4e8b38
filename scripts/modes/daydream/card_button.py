"""A card that can be chosen: a reward, a ware, or one of a pile."""

from collections.abc import Sequence

from godot import Color, Vector2, export, exposed

from rules.modes.daydream import Run
from rules.modes.daydream.model import Card
from rules.modes.daydream.preview import Line
from scripts.modes.daydream.card_face import CardFace
from scripts.modes.daydream.offer import Offer
from scripts.modes.daydream.wording import tips_on

LIT = Color("fff3c9")


@exposed
class CardButton(Offer):
    zoom = export(float, default=1.0)

    def _ready(self) -> None:
        self.face: CardFace = self.get_node("%Card")
        self.marked = False
        self.set_zoom(self.zoom)

    def set_zoom(self, zoom: float) -> None:
        self.zoom, self.custom_minimum_size = zoom, self.face.size * zoom
        self.refresh()

    def show_card(self, run: Run, card: Card, live: Sequence[Line] | None = None) -> None:
        self.face.show_card(run, card, live)
        self.tips = tips_on(run, card)

    def refresh(self) -> None:
        lit = self.marked or self.is_hovered() or self.has_focus(True)
        self.face.glow(LIT if lit else None)
        self.face.scale = Vector2.ONE * self.zoom * (1.05 if lit else 1.0)
