"""Blood Moon's vampires, enemies, waves, relics and tuning, from the TOML files here."""

from rules.arena.behaviours import BEHAVIOURS
from rules.arena.breeds import Behaviour, Breed
from rules.arena.content import Difficulty
from rules.content.arena import read_arena, read_by_kind
from rules.core import require
from rules.core.tables import Library, TableReader
from rules.modes.blood_moon.behaviours.bell import Bell
from rules.modes.blood_moon.behaviours.chase import Chase
from rules.modes.blood_moon.behaviours.crossbow import Crossbow
from rules.modes.blood_moon.behaviours.march import March
from rules.modes.blood_moon.behaviours.rites import RITES, Rites
from rules.modes.blood_moon.content import BloodMoonContent, WaveSeries
from rules.modes.blood_moon.entities import BEAT, CrowdMember, Rite
from rules.modes.blood_moon.relics import BloodMoonVampire, Relic
from rules.modes.blood_moon.tuning import BloodMoonTuning

_BEHAVIOURS = {"chase": Chase, "march": March, "crossbow": Crossbow, "bell": Bell, "rites": Rites}


def build(tables: TableReader) -> BloodMoonContent:
    read_by_kind(tables, "rites.toml", Rite, RITES)
    read_by_kind(tables, "behaviours.toml", Behaviour, BEHAVIOURS | _BEHAVIOURS)
    content = BloodMoonContent(
        **read_arena(tables, BloodMoonVampire),
        tuning=tables.table("tuning.toml", BloodMoonTuning),
        series=tables.rows("waves.toml", WaveSeries),
        relics=tables.rows("relics.toml", Relic),
        difficulties=tables.rows("difficulties.toml", Difficulty),
    )
    for breed in content.breeds.values():
        _check(breed, f"enemies.toml: {breed.key}")
    crowd = {key: breed for key, breed in content.breeds.items() if breed.in_crowd}
    tables.add(CrowdMember, crowd, "enemies.toml")  # Whom a wave may name.
    return content


def _check(breed: Breed, where: str) -> None:
    kinds, field = [each.in_crowd for each in breed.behaviours], f"{where}.behaviours"
    if breed.boss:
        require(not any(kinds), field, "a boss cannot have a behaviour of the crowd")
        return
    require(kinds == [True], field, "expected just one, such as chase, that is for the crowd")
    require(not breed.spawn, f"{where}.spawn", "the crowd comes in waves, by its share")
    on_beats = all(weapon.hit_delay % BEAT == 0 for weapon in breed.weapons)
    require(on_beats, f"{where}.weapons", "its hit_delay_ms is not a whole number of beats")


LIBRARY = Library("blood_moon", build)
load_content = LIBRARY.load
