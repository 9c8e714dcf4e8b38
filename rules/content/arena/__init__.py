"""The tables that the night modes share, and the reading of those that each of them has."""

from collections.abc import Iterable
from typing import Any

from rules.arena.behaviours import BEHAVIOURS
from rules.arena.breeds import Behaviour, Breed, Weapon
from rules.arena.content import Spawn
from rules.arena.room import Room
from rules.core import require
from rules.core.codec import among
from rules.core.tables import TableReader


def read_arena(tables: TableReader, vampire: type) -> dict[str, Any]:
    """The fields of `Content`, but for its tuning."""
    read_by_kind(tables, "arena/behaviours.toml", Behaviour, BEHAVIOURS)
    files = {
        "rooms": ("arena/rooms.toml", Room),
        "vampires": ("vampires.toml", vampire),
        "weapons": ("weapons.toml", Weapon),
        "spawns": ("spawns.toml", Spawn),
        "breeds": ("enemies.toml", Breed),
    }
    parts: dict[str, Any] = {name: tables.rows(*file) for name, file in files.items()}
    for name, (file, _) in files.items():
        require(parts[name], file, "it has no rows")
    for key in parts["spawns"]:
        named = any(breed.spawn == key for breed in parts["breeds"].values())
        require(named, f"spawns.toml: {key}", "no row of enemies.toml names it")
    return parts | {"edition": tables.edition, "tables": tables.tables}


def read_by_kind(tables: TableReader, file: str, base: type, classes: Iterable[type]) -> None:
    """A file whose rows each name their class after `do`, in lower case."""
    kinds = {each.__name__.lower(): each for each in classes}
    for key, row in tables.file(file).items():
        require(isinstance(row, dict), f"{file}: {key}", "expected a table")
        do = among(row.pop("do", None), kinds, f"{file}: {key}.do")
        tables.read(str, do, f"{file}: {key}.do")  # So that the fingerprint holds it.
        tables.add(base, tables.entries(kinds[do], {key: row}, f"{file}:"), file)
