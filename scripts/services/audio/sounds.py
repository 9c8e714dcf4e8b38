"""Every sound the game can ask for, from its row in sounds.toml."""

from dataclasses import dataclass
from enum import Enum
from importlib.resources import files
from typing import Annotated

from rules.core.codec import Between, among
from rules.core.editions import Marks
from rules.core.tables import TableReader
from scripts.services.audio import chorus

FILE = "sounds.toml"
SOURCE = files("scripts.services.audio").joinpath(FILE).read_bytes()

_Level = Annotated[float, Between(0, 1)]


class Kind(Enum):
    MUSIC = "music"
    GAMEPLAY = "gameplay"  # Frozen by pause; refused and discarded by menus.
    INTERFACE = "interface"  # Heard everywhere, a paused game included.


@dataclass(frozen=True, slots=True)
class Sound:
    level: _Level
    kind: Kind = Kind.GAMEPLAY
    # File names without folder or suffix; the key itself when empty. An effect plays one of them,
    # chosen evenly. A piece of music plays all of them together, as stems.
    files: tuple[str, ...] = ()
    cents: int = 60  # Each play is detuned by up to this much, so that repeats do not drone.
    spread: float = 0.08  # Each play's level moves by up to this share.
    voices: int = 2  # One more than this at once cuts off the oldest.
    gap: int = 2  # Ticks that must pass between starts: copies that start together only add up.
    loops: bool = False
    takes_turns: bool = False  # Waits until the others marked so have ended.


def _read() -> tuple[dict[str, float], dict[str, Sound]]:
    reader = TableReader(lambda _: SOURCE, Marks("sound", 1, 1))
    table, sounds = reader.file(FILE), {}
    for key, row in table["sounds"].items():
        where = f"{FILE}: {key}"
        if "style" in row:
            row = table["styles"][among(row.pop("style"), table["styles"], f"{where}.style")] | row
        sounds[key] = reader.row(Sound, row, where)
    return reader.read(dict[str, _Level], table["groups"], f"{FILE}: groups"), sounds


GROUP_LEVELS, SOUNDS = _read()


def files_of(key: str) -> tuple[str, ...]:
    return chorus.FILES.get(key) or SOUNDS[key].files or (key,)
