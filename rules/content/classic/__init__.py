"""Classic's Count, enemies, spawns and tuning, from the TOML files here."""

from rules.arena.content import STEADY_SPAWN, Content, Vampire
from rules.arena.tuning import Tuning
from rules.content.arena import read_arena
from rules.core import require
from rules.core.tables import Library, TableReader


def build(tables: TableReader) -> Content:
    content = Content(tuning=tables.table("tuning.toml", Tuning), **read_arena(tables, Vampire))
    require(STEADY_SPAWN in content.spawns, f"spawns.toml: {STEADY_SPAWN}", "it is missing")
    return content


LIBRARY = Library("classic", build)
load_content = LIBRARY.load
