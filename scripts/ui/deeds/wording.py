"""Words for deeds and for what they open."""

from godot import tr

from rules.progress import Deed
from rules.runs.progression import Lock
from rules.runs.registry import mode_of


def opened_by(deed: Deed) -> list[Lock]:
    locks = mode_of(deed.mode).locks()
    return [locks[key] for key in deed.unlocks if key in locks]


def names_opened_by(deed: Deed) -> str:
    return ", ".join(tr(lock.name) for lock in opened_by(deed))


def contents(lock: Lock) -> str:
    """What a lock held, such as "New: 10 cards, 1 keepsake"."""
    words = {
        "characters": (tr("a vampire"), tr("{n} vampires")),
        "rooms": (tr("a room"), tr("{n} rooms")),
        "relics": (tr("a relic"), tr("{n} relics")),
        "evolutions": (tr("an evolution"), tr("{n} evolutions")),
        "cards": (tr("a card"), tr("{n} cards")),
        "keepsakes": (tr("a keepsake"), tr("{n} keepsakes")),
    }
    counts = {kind: len(lock.holds.get(kind, ())) for kind in words}
    parts = (words[kind][n > 1].format(n=n) for kind, n in counts.items() if n)
    return tr("New: {things}").format(things=", ".join(parts))
