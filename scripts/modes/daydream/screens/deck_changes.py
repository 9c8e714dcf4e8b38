"""Holds up, for a moment, a card that chance has added to the deck or upgraded."""

from godot import HBoxContainer, PackedScene, Vector2, export, exposed

from rules.modes.daydream.model import Card
from scripts.modes.daydream.card_face import GOLD, CardFace

SECONDS = 1.4


@exposed
class Showcase(HBoxContainer):
    card_scene = export(PackedScene)

    def hold_up(self, card: Card, stomp: int) -> None:
        face: CardFace = self.card_scene.instantiate()
        face.custom_minimum_size = face.size
        face.size_flags_vertical = CardFace.SIZE_SHRINK_CENTER
        self.add_child(face)
        face.show_card(card, stomp)
        face.glow(GOLD)
        show = face.create_tween()
        show.tween_property(face, "scale", Vector2(1.1, 1.1), 0.15).from_(Vector2(0.3, 0.3))
        show.tween_interval(SECONDS)
        show.tween_property(face, "modulate:a", 0.0, 0.25)
        show.tween_callback(face.queue_free)
