"""Daydream's pictures, found by name."""

from godot import Texture2D

from rules.core import ContentError
from rules.modes.daydream import Content
from scripts.services.art import FIGURE, PROP, Art

ICON = Art(("assets/sprites/cards_ui/{}.png",), "assets/raw/cards_ui/{}.svg")
PICTURE = Art(("assets/sprites/cards/{}.png",), "assets/raw/cards/{}.svg")
PORTRAIT = Art(("assets/sprites/daydream/portrait_{}.png",), "assets/raw/daydream/portrait_{}.svg")


def icon(name: str) -> Texture2D:
    texture: Texture2D = ICON.load(name)
    return texture


def check(content: Content) -> None:
    """Refuses content that lacks a drawing now, and not in the middle of a run."""
    for what, rows, field, kind in (
        ("card", content.cards, "picture", PICTURE),
        ("event", content.happenings, "picture", PICTURE),
        ("boon", content.boons, "icon", ICON),
        ("foe", content.foes, "figure", FIGURE),
        ("foe", content.foes, "weapon", PROP),
        ("character", content.characters, "key", FIGURE),
        ("character", content.characters, "key", PORTRAIT),
    ):
        for key, row in rows.items():
            try:
                if name := getattr(row, field):
                    kind.find(name)
            except ContentError as error:
                raise ContentError(f"the {what} {key}: {error}") from None
