"""The rites that a finale performs, by the name that `rites.toml` gives after `do`.

A rite grows with the nights as the crowd's blows do, and not as a boss's.
"""

from enum import StrEnum
from math import tau
from typing import Annotated

from rules.arena import damage, shots
from rules.arena.breeds import Missile
from rules.arena.entities import Action, Enemy
from rules.arena.units import Amount, Period, Pixels, Speed
from rules.core import TICKS_PER_SECOND, Between
from rules.core.tables import Angle
from rules.core.vectors import turned
from rules.modes.blood_moon import hazards, waves
from rules.modes.blood_moon.content import Wave
from rules.modes.blood_moon.entities import Lane, Rite
from rules.modes.blood_moon.events import ChargeWarned
from rules.modes.blood_moon.kinds import HazardKind
from rules.modes.blood_moon.state import BloodMoonState

_Several = Annotated[int, Between(1, 64)]
_BANDS = 6  # Of the pattern `rings`. Beyond them he is safe, and too far away to fight.


class Wheel(Rite):
    """Missiles fly out all round him, or in a fan."""

    spokes: _Several
    damage: Amount
    lane_length: Pixels
    missile: Missile = Missile.CROSS
    fan: Angle = 0  # Between two spokes. At 0 they share the whole circle.

    def perform(self, run: BloodMoonState, boss: Enemy) -> bool:
        if run.rites.rite_ticks < self.warning:
            return True
        mark = boss.x + run.rites.aim_x, boss.y + run.rites.aim_y
        cost = damage.scaled(run, self.damage)
        for angle in self._angles():
            shots.throw(run, boss, self.missile, cost, mark, angle)
        return False

    def lanes(self, run: BloodMoonState, boss: Enemy) -> list[Lane]:
        state = run.rites
        rays = [(boss.x, boss.y, *turned(state.aim_x, state.aim_y, a)) for a in self._angles()]
        shape = run.tuning.shots.cross_radius, state.rite_ticks / self.warning
        return [Lane(*ray, run.room.clear_run(*ray, self.lane_length), *shape) for ray in rays]

    def _angles(self) -> list[float]:
        middle, spokes = (self.spokes - 1) / 2, range(self.spokes)
        return [self.fan * (n - middle) if self.fan else tau * n / self.spokes for n in spokes]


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


class Mirror(Rite):
    """He marks sunspots, one after another, wherever the Count stands."""

    spots: _Several
    every: Period

    def perform(self, run: BloodMoonState, boss: Enemy) -> bool:
        if run.rites.rite_ticks % self.every == 0:
            spots = run.tuning.sunspots
            kind = HazardKind(hazards.SUNSPOT, spots.warning, spots.radius, spots.damage)
            hazards.lay(run, kind, run.count.x, run.count.y)
        return run.rites.rite_ticks < self.spots * self.every


class Pattern(StrEnum):
    NEAR = "near"  # Each within `spacing` of the Count.
    TRAIL = "trail"  # From the boss toward where the Count was, `spacing` apart.
    CIRCLE = "circle"  # Round the boss, `spacing` from him.
    RINGS = "rings"  # Every other band of the room, and next time the bands between.


class Strew(Rite):
    """After the warning he lays hazards in a pattern, one `every` so often."""

    hazard: HazardKind
    pattern: Pattern
    count: _Several
    every: Period
    spacing: Pixels = 0

    def perform(self, run: BloodMoonState, boss: Enemy) -> bool:
        laid, wait = divmod(run.rites.rite_ticks - self.warning, self.every)
        if laid >= 0 and not wait:
            self._lay(run, boss, laid)
        return laid < self.count - 1

    def _lay(self, run: BloodMoonState, boss: Enemy, nth: int) -> None:
        state, kind = run.rites, self.hazard
        if self.pattern is Pattern.NEAR:
            hazards.lay_near(run, kind, run.count.x, run.count.y, self.spacing)
        elif self.pattern is Pattern.RINGS:
            for band in range(nth % 2, _BANDS, 2):
                hazards.lay(run, kind, boss.x, boss.y, band * kind.radius)
        else:
            trail = self.pattern is Pattern.TRAIL
            far = self.spacing * (nth + 1 if trail else 1)
            across, down = turned(state.aim_x, state.aim_y, 0 if trail else tau * nth / self.count)
            if run.room.floor.holds(x := boss.x + across * far, y := boss.y + down * far):
                hazards.lay(run, kind, x, y)


class Call(Rite):
    """A wave answers him."""

    wave: Wave

    def perform(self, run: BloodMoonState, boss: Enemy) -> bool:
        if run.rites.rite_ticks == self.warning:
            waves.call(run, self.wave)
        return run.rites.rite_ticks < self.warning


RITES = (Wheel, Charge, Mirror, Strew, Call)
