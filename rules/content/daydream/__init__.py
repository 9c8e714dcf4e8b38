"""Daydream's cards, characters, loot, foes, acts, events and tuning, from the TOML files here."""

from collections.abc import Callable
from itertools import zip_longest
from typing import Any, TypeVar

from rules.core import require
from rules.core.tables import Library, TableReader
from rules.modes.daydream.model import (
    Act,
    Boon,
    Card,
    Character,
    Content,
    FoeKind,
    Happening,
    Hardship,
    Keepsake,
    Tonic,
)
from rules.modes.daydream.offers import LOCKABLE, RARITIES
from rules.modes.daydream.tuning import Tuning
from rules.runs.progression import MAX_ASCENSION, Lock, check_locks

__all__ = ["LIBRARY", "load_content", "read_content"]

_T = TypeVar("_T")
_UPGRADABLE = ("cost", "keywords", "effects")


def load_content(edition: int | None = None) -> Content:
    """The content that ships with the game, in its newest edition unless another is named."""
    return LIBRARY.load(edition)


def read_content(read: Callable[[str], bytes], edition: int | None = None) -> Content:
    """Content from `read(file name)`, or a `DataError` that names the file, row and field.

    A set of files may leave out the tuning and the list of editions, and then has the game's.
    It may leave out the keepsakes, tonics, locks and ladder too, and then has none.
    """

    def read_or_shipped(name: str) -> bytes:
        try:
            return read(name)
        except (FileNotFoundError, KeyError):
            if name in ("editions.toml", "tuning.toml"):
                return LIBRARY.shipped(name)
            if name in ("keepsakes.toml", "tonics.toml", "locks.toml", "ladder.toml"):
                return b""
            raise

    return _library(read_or_shipped).load(edition)


def _library(read: Callable[[str], bytes] | None = None) -> Library[Content]:
    library: Library[Content] = Library("daydream", lambda tables: _build(tables, library), read)
    return library


def _build(tables: TableReader, library: Library[Content]) -> Content:
    for owner in (*tables.file("characters.toml"), "shared"):
        _read_cards(tables, owner)
    content = Content(
        tables.tables[Card],
        tables.rows("characters.toml", Character),
        _pictured(tables, "boons.toml", Boon, "icon"),
        _pictured(tables, "foes.toml", FoeKind, "figure"),
        tuple(tables.rows("acts.toml", Act).values()),
        _pictured(tables, "happenings.toml", Happening, "picture"),
        tables.table("tuning.toml", Tuning),
        tables.edition,
        library,
        _pictured(tables, "keepsakes.toml", Keepsake, "icon"),
        _pictured(tables, "tonics.toml", Tonic, "icon"),
        tables.rows("locks.toml", Lock),
        _read_ladder(tables),
    )
    for name in ("characters", "acts", "happenings"):
        require(getattr(content, name), f"{name}.toml", "it has no rows")
    check_locks(content.locks, _lockable(tables, content))
    return content


def _lockable(tables: TableReader, content: Content) -> dict[str, list[str]]:
    """What only the dice can give. Anything that a row names would get round its lock."""
    named = {key.removesuffix("+") for kind, key, _ in tables.named if kind == "Card"}
    named |= {card.plain_key for who in content.characters.values() for card in who.deck}
    found = (card for card in content.cards.values() if card.rarity in RARITIES)
    return {
        LOCKABLE[Card]: [card.key for card in found if not (card.upgraded or card.key in named)],
        LOCKABLE[Keepsake]: list(content.keepsakes),
    }


def _read_ladder(tables: TableReader) -> tuple[Hardship, ...]:
    """A rung's tuning is laid over that of the rungs before it."""
    rows, tuning = tables.file("ladder.toml"), tables.file("tuning.toml")
    require(len(rows) <= MAX_ASCENSION, "ladder.toml", f"it has over {MAX_ASCENSION} rows")
    for row in rows.values():
        if isinstance(row, dict) and "tuning" in row:
            row["tuning"] = tuning = _overlaid(tuning, row["tuning"])
    return tuple(tables.entries(Hardship, rows, "ladder.toml:").values())


def _overlaid(old: Any, new: Any) -> Any:
    if not (isinstance(old, dict) and isinstance(new, dict)):
        return new
    return old | {name: _overlaid(old.get(name), value) for name, value in new.items()}


def _pictured(tables: TableReader, file: str, kind: type[_T], field: str) -> dict[str, _T]:
    """Rows whose picture is named by their key, unless they name another."""
    rows = tables.file(file)
    for key, row in rows.items():
        if isinstance(row, dict) and "like" not in row:
            row.setdefault(field, key)
    read = tables.entries(kind, rows, f"{file}:")
    tables.add(kind, read, file)
    return read


def _read_cards(tables: TableReader, owner: str) -> None:
    """Each row makes two cards: itself, and itself with its upgrade laid over it."""
    file = f"{owner}.toml"
    for key, row in tables.file(file).items():
        where = f"{file}: {key}"
        require(isinstance(row, dict), where, "expected a table")
        require("upgrade" in row, f"{where}.upgrade", "it is missing")
        row, upgrade = {"picture": key} | row, row["upgrade"]
        del row["upgrade"]
        plain = tables.entries(Card, {key: row}, f"{file}:", owner=owner)[key]
        where += ".upgrade"
        better = tables.row(Card, _upgraded(row, upgrade, where), where, key=f"{key}+", owner=owner)
        changed = any(getattr(plain, part) != getattr(better, part) for part in _UPGRADABLE)
        require(changed, where, "it changes nothing")
        tables.add(Card, {key: plain, better.key: better}, file)


def _upgraded(row: dict[str, Any], upgrade: Any, where: str) -> dict[str, Any]:
    """Effects are matched by position, and an upgrade's holds only what it changes."""
    fits = isinstance(upgrade, dict) and set(upgrade) <= set(_UPGRADABLE)
    require(fits, where, f"expected only {', '.join(_UPGRADABLE)}")
    changes = upgrade.get("effects", [])
    fits = isinstance(changes, list) and all(isinstance(each, dict) for each in changes)
    require(fits, f"{where}.effects", "expected a list of tables")
    pairs = zip_longest(row.get("effects", []), changes, fillvalue=dict[str, Any]())
    return {**row, **upgrade, "effects": [plain | change for plain, change in pairs]}


LIBRARY = _library()
