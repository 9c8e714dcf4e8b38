"""Checks that a restored run makes sense as a whole, beyond each field having the right type."""

from rules.arena.entities import Enemy
from rules.arena.events import Outcome, Phase
from rules.arena.state import DEATHS, RunState
from rules.core import DataError

MAX_ENEMIES = 5000


def require(holds: object, field: str, problem: str) -> None:
    if not holds:
        raise DataError(f"state.{field}: {problem}")


def check_sound(run: RunState) -> None:
    require(run.count.hp <= run.powers.max_hp, "count.hp", f"it is above {run.powers.max_hp}")
    require(run.count.hp or run.phase in DEATHS, "count.hp", "it is 0, but he is not dead")
    require(run.blood <= run.quota, "blood", f"it is above the night's quota of {run.quota}")
    require(run.clock <= run.night_length, "clock", "it is past sunrise")
    require(not run.over or run.outcome is not Outcome.STOPPED, "over", "the run has no ending")
    asleep = run.phase is Phase.SLEEP
    require(asleep == (run.transfer is not None), "transfer", "it does not match the phase")

    everyone, gate = run.everyone(), run.gate
    waiting = gate.hunters + len(gate.bosses)
    require(len(everyone) + waiting <= MAX_ENEMIES, "enemies", f"there are over {MAX_ENEMIES}")
    bosses = {breed.spawn for breed in run.content.breeds.values() if breed.boss and breed.spawn}
    require(bosses.issuperset(gate.bosses), "gate.bosses", "one of them is not a boss")
    for enemy in everyone:
        _check_enemy(run, enemy)

    blood, most = [*run.bloodlets, *run.flying], run.tuning.blood.most_worth
    require(all(each.worth <= most for each in blood), "bloodlets", "one is worth too much")
    ids = [each.id for group in (everyone, run.shots, blood) for each in group]
    require(len(set(ids)) == len(ids), "last_id", "two things share an id")
    require(max(ids, default=0) <= run.last_id, "last_id", "something has a later id")


def _check_enemy(run: RunState, enemy: Enemy) -> None:
    field, breed = f"enemies (id {enemy.id})", enemy.breed
    require(0 < enemy.hp <= enemy.max_hp, field, f"its hp is not from 1 to {enemy.max_hp}")
    require(enemy.weapon in (breed.weapons or (None,)), field, "it holds the wrong weapon")
    require(enemy.door is None or enemy.door < len(run.room.doors), field, "its door is unknown")
    require(enemy.detour is None or enemy.detour.corners, field, "its detour has no corners")
