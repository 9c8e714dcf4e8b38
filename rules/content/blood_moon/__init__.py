"""Blood Moon's vampires, enemies, waves, relics and tuning, from the TOML files here."""

from dataclasses import replace

from rules.arena.behaviours import BEHAVIOURS
from rules.arena.breeds import Behaviour, Breed
from rules.arena.content import Difficulty
from rules.content.arena import read_arena, read_by_kind
from rules.core import require
from rules.core.tables import Library, TableReader
from rules.modes.blood_moon.behaviours.bell import Bell
from rules.modes.blood_moon.behaviours.chase import Chase
from rules.modes.blood_moon.behaviours.crossbow import Crossbow
from rules.modes.blood_moon.behaviours.finale import Rites
from rules.modes.blood_moon.behaviours.flee import Flee
from rules.modes.blood_moon.behaviours.march import March
from rules.modes.blood_moon.behaviours.rites import RITES
from rules.modes.blood_moon.content import BloodMoonContent, WaveSeries
from rules.modes.blood_moon.entities import BEAT, CrowdMember, Rite
from rules.modes.blood_moon.kinds import HazardKind, SpiritKind
from rules.modes.blood_moon.ladder import Hardship
from rules.modes.blood_moon.relics import BloodMoonVampire, Bonus, Evolution, Omen, Relic
from rules.modes.blood_moon.tuning import BloodMoonTuning
from rules.runs.progression import MAX_ASCENSION, Lock, check_locks

_BEHAVIOURS = (*BEHAVIOURS, Chase, March, Crossbow, Bell, Flee, Rites)


def build(tables: TableReader) -> BloodMoonContent:
    tables.rows("spirits.toml", SpiritKind)
    tables.rows("hazards.toml", HazardKind)
    read_by_kind(tables, "rites.toml", Rite, RITES)
    read_by_kind(tables, "behaviours.toml", Behaviour, _BEHAVIOURS)
    content = BloodMoonContent(
        **read_arena(tables, BloodMoonVampire),
        tuning=tables.table("tuning.toml", BloodMoonTuning),
        series=tables.rows("waves.toml", WaveSeries),
        relics=tables.rows("relics.toml", Relic),
        evolutions=tables.rows("evolutions.toml", Evolution),
        bonuses=tables.rows("schools.toml", Bonus),
        omens=tables.rows("omens.toml", Omen),
        difficulties=tables.rows("difficulties.toml", Difficulty),
        ladder=tuple(row.worded() for row in tables.rows("ladder.toml", Hardship).values()),
        locks=tables.rows("locks.toml", Lock),
    )
    require(
        len(content.ladder) <= MAX_ASCENSION, "ladder.toml", f"it has over {MAX_ASCENSION} rows"
    )
    lockable = {"characters": content.vampires, "rooms": content.rooms, "relics": content.relics}
    check_locks(content.locks, lockable)
    for breed in content.breeds.values():
        _check(breed, f"enemies.toml: {breed.key}")
    for evolution in content.evolutions.values():
        for key, rank in evolution.parts.items():
            reachable = key not in content.relics or rank <= content.relics[key].ranks
            require(reachable, f"evolutions.toml: {evolution.key}.parts", f"{key} has fewer ranks")
    crowd = {key: breed for key, breed in content.breeds.items() if breed.in_crowd}
    tables.add(CrowdMember, crowd, "enemies.toml")  # Whom a wave may name.
    locks = {key: _with_evolutions(lock, content) for key, lock in content.locks.items()}
    return replace(content, locks=locks)


def _with_evolutions(lock: Lock, content: BloodMoonContent) -> Lock:
    relics = set(lock.holds.get("relics", ()))
    fused = tuple(key for key, row in content.evolutions.items() if relics & set(row.parts))
    return replace(lock, holds={**lock.holds, "evolutions": fused}) if fused else lock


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
