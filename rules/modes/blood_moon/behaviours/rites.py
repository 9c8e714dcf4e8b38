"""A finale: a boss who performs rites in turn, and learns more with each stage of his health.

A rite grows with the nights as the crowd's blows do, and not as a boss's.
"""

from dataclasses import dataclass
from math import tau
from typing import Annotated

from rules.arena import damage, shots
from rules.arena.breeds import Behaviour, Missile
from rules.arena.entities import Action, Enemy
from rules.arena.units import Amount, Period, Pixels, Speed
from rules.core import TICKS_PER_SECOND, Between
from rules.core.tables import Duration, Words
from rules.core.vectors import length, turned, unit
from rules.modes.blood_moon import waves
from rules.modes.blood_moon.content import Wave
from rules.modes.blood_moon.entities import Lane, Rite, Sunspot
from rules.modes.blood_moon.events import BossRaged, ChargeWarned, SunspotFlared
from rules.modes.blood_moon.state import BloodMoonState

_Several = Annotated[int, Between(1, 64)]


@dataclass(frozen=True, slots=True)
class Wheel(Rite):
    """Crosses fly out all round him."""

    spokes: _Several
    damage: Amount
    lane_length: Pixels

    def perform(self, run: BloodMoonState, boss: Enemy) -> bool:
        if run.rites.rite_ticks < self.warning:
            return True
        mark = boss.x + run.rites.aim_x, boss.y + run.rites.aim_y
        cost = damage.scaled(run, self.damage)
        for spoke in range(self.spokes):
            shots.throw(run, boss, Missile.CROSS, cost, mark, tau * spoke / self.spokes)
        return False

    def lanes(self, run: BloodMoonState, boss: Enemy) -> list[Lane]:
        state = run.rites
        aims = (turned(state.aim_x, state.aim_y, tau * n / self.spokes) for n in range(self.spokes))
        shape = self.lane_length, run.tuning.shots.cross_radius, state.rite_ticks / self.warning
        return [Lane(boss.x, boss.y, *aim, *shape) for aim in aims]


@dataclass(frozen=True, slots=True)
class Charge(Rite):
    """He runs in a line until the time is up or something solid stops him."""

    speed: Speed
    length: Period
    damage: Amount

    def perform(self, run: BloodMoonState, boss: Enemy) -> bool:
        state, radius, drop = run.rites, boss.breed.radius, boss.breed.drop
        if state.rite_ticks == 1:
            run.events.append(ChargeWarned())
        elif state.rite_ticks > self.warning:
            boss.keep(Action.WALKING)
            stride = self.speed / TICKS_PER_SECOND
            goal = boss.x + state.aim_x * stride, boss.y + state.aim_y * stride
            boss.x, boss.y = x, y = run.room.floor.confine(*goal, radius, drop)
            if (x, y) != goal or any(box.touches(x, y + drop, radius) for box in run.room.solids):
                return False
        return state.rite_ticks < self.warning + self.length

    def lanes(self, run: BloodMoonState, boss: Enemy) -> list[Lane]:
        state, reach = run.rites, self.speed * self.length / TICKS_PER_SECOND
        shape = reach, boss.breed.radius, state.rite_ticks / self.warning
        return [Lane(boss.x, boss.y + boss.breed.drop, state.aim_x, state.aim_y, *shape)]


@dataclass(frozen=True, slots=True)
class Mirror(Rite):
    """He marks sunspots, one after another, wherever the Count stands."""

    spots: _Several
    every: Period

    def perform(self, run: BloodMoonState, boss: Enemy) -> bool:
        if run.rites.rite_ticks % self.every == 0:
            run.sunspots.append(Sunspot(run.count.x, run.count.y, run.tuning.sunspots.warning))
        return run.rites.rite_ticks < self.spots * self.every


RITES: dict[str, type[Rite]] = {"wheel": Wheel, "charge": Charge, "mirror": Mirror}


@dataclass(frozen=True, slots=True)
class Stage:
    rites: Annotated[tuple[Rite, ...], Between(1, 16)]
    rest: Duration  # Between them.
    guards: Wave | None = None  # Who answers his call as the stage begins...
    text: Words = ""  # ...and what is announced.


@dataclass(frozen=True, slots=True)
class Rites(Behaviour):
    stages: Annotated[tuple[Stage, ...], Between(1, 8)]  # Each has an equal part of his health.

    def act(self, run: BloodMoonState, boss: Enemy) -> bool:
        state, last = run.rites, len(self.stages)
        if last - min(last - 1, boss.hp * last // boss.max_hp) > state.stage:
            begun = self.stages[state.stage]
            if begun.guards:
                waves.call(run, begun.guards)
            state.stage, state.rest_left, state.rites_done = state.stage + 1, 0, 0
            run.events.append(BossRaged(state.stage, begun.text))
        stage = self.stages[min(state.stage, last) - 1]
        if state.rite is None:
            state.rest_left = max(0, state.rest_left - 1)
            if state.rest_left or boss.action not in (Action.WALKING, Action.STANDING):
                return False
            state.rite, state.rite_ticks = stage.rites[state.rites_done % len(stage.rites)], 0
            state.rites_done += 1
            boss.aim_x, boss.aim_y = unit(run.count.x - boss.x, run.count.y - boss.y)
            state.aim_x, state.aim_y, boss.detour = boss.aim_x, boss.aim_y, None
            boss.begin(Action.LOCKING, state.rite.warning)
        state.rite_ticks += 1
        boss.shove_left = 0
        if not state.rite.perform(run, boss):
            state.rite, state.rest_left = None, stage.rest
            boss.begin(Action.STANDING)
        if damage.touches_count(run, boss.x, boss.y + boss.breed.drop, boss.breed.radius):
            if isinstance(state.rite, Charge) and state.rite_ticks > state.rite.warning:
                damage.hurt_count(run, damage.scaled(run, state.rite.damage), "touch")
            else:
                damage.attack(run, boss, "touch")
        return True


def flare_sunspots(run: BloodMoonState) -> None:
    if not run.sunspots:
        return
    for spot in run.sunspots:
        spot.left = max(0, spot.left - 1)
        if not spot.left:
            run.events.append(SunspotFlared(spot.x, spot.y))
            if length(run.count.x - spot.x, run.count.y - spot.y) <= run.tuning.sunspots.radius:
                damage.hurt_count(run, damage.scaled(run, run.tuning.sunspots.damage), "mirror")
    run.sunspots = [spot for spot in run.sunspots if spot.left]


def lanes(run: BloodMoonState) -> list[Lane]:
    rite = run.rites.rite
    if rite is None or run.rites.rite_ticks > rite.warning:
        return []
    return [lane for boss in run.enemies if boss.breed.special for lane in rite.lanes(run, boss)]
