"""A card that can be chosen: a reward, a ware, or one of a pile."""

from godot import Color, Vector2, export, exposed

from rules.modes.daydream.model import Card
from scripts.modes.daydream.card_face import CardFace
from scripts.modes.daydream.offer import Offer
from scripts.modes.daydream.wording import tips_on

LIT = Color("fff3c9")


@exposed
class CardButton(Offer):
    zoom = export(float, default=1.0)

    def _ready(self) -> None:
        super()._ready()
        self.face: CardFace = self.get_node("%Card")
        self.marked = False
        self.custom_minimum_size = self.face.size * self.zoom
        for changed in (self.mouse_entered, self.mouse_exited):
            changed.connect(self.refresh)
        for changed in (self.focus_entered, self.focus_exited):
            changed.connect(self.refresh)
        self.refresh()

    def show_card(self, card: Card, stomp: int) -> None:
        self.face.show_card(card, stomp)
        self.tips = tips_on(card)

    def refresh(self) -> None:
        lit = self.marked or self.is_hovered() or self.has_focus(True)
        self.face.glow(LIT if lit else None)
        self.face.scale = Vector2.ONE * self.zoom * (1.05 if lit else 1.0)
