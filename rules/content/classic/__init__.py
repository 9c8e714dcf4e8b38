"""Classic's Count, enemies, spawns and tuning, from the TOML files here."""

from rules.arena.content import Content, Vampire
from rules.arena.tuning import Tuning
from rules.content.arena import read_arena
from rules.core import require
from rules.core.tables import Library, TableReader


def build(tables: TableReader) -> Content:
    content = Content(tuning=tables.table("tuning.toml", Tuning), **read_arena(tables, Vampire))
    steady = [key for key, spawn in content.spawns.items() if spawn.steady]
    require(steady == ["hunter"], "spawns.toml", "the one steady spawn must be hunter")
    return content


LIBRARY = Library("classic", build)
load_content = LIBRARY.load
