"""Daydream's pictures, found by name."""

from godot import Texture2D

from rules.core import ContentError
from rules.modes.daydream import Content
from rules.modes.daydream.model import Keepsake, Tonic
from rules.runs.progression import Lock
from scripts.services.art import FIGURE, PROP, Art

ICON = Art("assets/sprites/cards_ui/{}.png")
PICTURE = Art("assets/sprites/cards/{}.png")
KEEPSAKE = Art("assets/sprites/keepsakes/{}.png")
TONIC = Art("assets/sprites/tonics/{}.png")
EVENT = Art("assets/sprites/events/{}.png", *PICTURE.paths)
PORTRAIT = Art("assets/sprites/daydream/portrait_{}.png")
PLACE = Art("scenes/modes/daydream/places/{}.tscn")
HALL = "hall"  # The one place with no scene here: the game's own room shows through.
_ICONS = {"": ICON, "keepsake": KEEPSAKE, "tonic": TONIC}


def icon(name: str) -> Texture2D:
    """A small icon by its name, or a piece of loot by the name that `icon_of` gives it."""
    kind, _, key = name.rpartition("/")
    texture: Texture2D = _ICONS[kind].load(key)
    return texture


def icon_of(item: Keepsake | Tonic) -> str:
    return f"{'tonic' if isinstance(item, Tonic) else 'keepsake'}/{item.icon}"


def of_lock(content: Content, lock: Lock) -> list[Texture2D]:
    """Some of the cards that a lock holds, and then its keepsakes."""
    cards = [content.cards[key].picture for key in lock.holds.get("cards", ())]
    keepsakes = [content.keepsakes[key].icon for key in lock.holds.get("keepsakes", ())]
    shown = [*dict.fromkeys(cards)][: max(3, 6 - len(keepsakes))]
    return [*map(PICTURE.load, shown), *map(KEEPSAKE.load, keepsakes)]


def check(content: Content) -> None:
    """Refuses content that lacks a drawing now, and not in the middle of a run."""
    elsewhere = {act.key: act for act in content.acts if act.setting != HALL}
    for what, rows, field, kind in (
        ("card", content.cards, "picture", PICTURE),
        ("event", content.happenings, "picture", EVENT),
        ("keepsake", content.keepsakes, "icon", KEEPSAKE),
        ("tonic", content.tonics, "icon", TONIC),
        ("act", elsewhere, "setting", PLACE),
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
