"""Classic: the order of its systems, and what a drop of blood does."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import ClassVar

from rules.arena import blood, damage, doors, enemies, movement, night, shots, strike, ultimate
from rules.arena.entities import MAX_WRATH, Bloodlet
from rules.arena.events import BloodDrunk, Phase, Vessel
from rules.arena.run import Run, Systems


def go_to_bed(run: Run) -> bool:
    if not night.enters_coffin(run):
        return False
    drink(run, blood.clear(run))
    night.fall_asleep(run)
    return True


def bite(run: Run) -> None:
    for enemy in strike.victims(run) or ():
        damage.wound(run, enemy, run.powers.strike_damage)


def bury(run: Run) -> None:
    for enemy in damage.bury(run):
        blood.spill(run, enemy)


def gather_blood(run: Run) -> None:
    if arrived := blood.step(run):
        drink(run, arrived)


def drink(run: Run, bloodlets: Iterable[Bloodlet]) -> None:
    """Blood fills the meter, then heals a point for each drop, and then becomes Wrath."""
    count = run.count
    for bloodlet in bloodlets:
        run.tally.blood_drunk += bloodlet.worth
        metered = min(bloodlet.worth, run.quota - run.blood)
        healed = min(bloodlet.worth - metered, run.powers.max_hp - count.hp)
        spare = bloodlet.worth - metered - healed
        last = Vessel.WRATH if count.wrath < MAX_WRATH else Vessel.SPILT
        run.blood += metered
        count.hp += healed
        blood.add_wrath(run, spare * run.powers.wrath_per_drop)
        for vessel, drops in ((Vessel.METER, metered), (Vessel.HEALTH, healed), (last, spare)):
            if drops:
                run.events.append(BloodDrunk(vessel, drops))


_HUNTING = (
    movement.step,
    go_to_bed,
    bite,
    ultimate.step,
    bury,
    enemies.step,
    shots.step,
    doors.run_spawner,
    doors.admit_bosses,
    doors.admit_hunters,
    night.die_of_wounds,
    gather_blood,
    night.check_objective,
    night.run_clock,
)


@dataclass(slots=True, kw_only=True)
class ClassicRun(Run):
    mode: ClassVar[str] = "classic"
    systems: ClassVar[Systems] = {
        Phase.RISE: (night.await_landing, doors.wind_spawner, night.begin_hunt),
        Phase.HUNT: _HUNTING,
        Phase.BOSS_FIGHT: _HUNTING,
        Phase.RETURN: _HUNTING,
        Phase.SLEEP: (night.await_dusk, night.rise),
        Phase.KILLED: (night.await_debrief,),
        Phase.BURNED: (night.await_debrief,),
    }
