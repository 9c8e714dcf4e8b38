"""Blood Moon's bots: Classic's two, taught about gifts, crowds, lanes and sunbeams."""

from collections.abc import Iterator
from dataclasses import replace
from typing import ClassVar

from rules.arena.bot import Bot
from rules.arena.events import Phase
from rules.arena.figures import MAX_WRATH, Enemy
from rules.arena.run import Run
from rules.core import InputFrame
from rules.core.vectors import Point, length
from rules.modes.blood_moon import dawn, inquisitor, minions, roles
from rules.modes.blood_moon.figures import BEAT, Gift
from rules.modes.blood_moon.kinds import School
from rules.modes.blood_moon.run import RETIRE, HordeRun
from rules.modes.classic.bots import Danger, Glimpse, Masher, Skilled, dangers, nearest

WATCHED = 14  # It keeps an eye on only this many of the nearest hunters.


def _horde(run: Run) -> HordeRun:
    assert isinstance(run, HordeRun)
    return run


class _Chooser(Bot):
    """Takes a gift at dusk, and retires when it has won."""

    def frame(self, run: Run) -> InputFrame:
        horde = _horde(run)
        if horde.awaits_answer:
            return RETIRE
        if run.phase is not Phase.GIFTS or not horde.gifts:
            return super().frame(run)
        gift = max(horde.gifts, key=lambda gift: self._liking(horde, gift))
        # A gift that appears underfoot has to be stepped off before it can be taken.
        x, y = (gift.x, gift.y) if gift.armed else run.hall.floor.centre
        return InputFrame.of(move=((x - run.count.x) / 10, (y - run.count.y) / 10))

    def _liking(self, run: HordeRun, gift: Gift) -> float:
        return 0


class HordeMasher(_Chooser, Masher):
    """Takes the first gift, and never summons."""


class HordeSkilled(_Chooser, Skilled):
    """Builds on the school it has most of, and stays out for part of the dawn."""

    school: ClassVar[School | None] = None
    home_at: ClassVar[float] = 6  # Seconds to spare on reaching the coffin.
    home_if_below: ClassVar[float] = 0.35  # A share of its health.

    def _liking(self, run: HordeRun, gift: Gift) -> float:
        school = gift.relic.school
        if school is self.school:
            return 100
        if school is School.CRYPT:
            return 0.5 if self.school is None else 50
        return sum(relic.school is school for relic in run.relics)

    def _play(self, run: Run) -> InputFrame:
        horde, frame = _horde(run), super()._play(run)
        seen, boons = self._glimpses[0], horde.boons
        pressed = len(seen.dangers) >= 6
        keeps_bats = boons.bats or boons.bat_bite or boons.powder or boons.thrift
        in_need = pressed and run.count.hp < run.powers.max_hp / 2 and run.count.wrath < 70
        if seen.prey and (keeps_bats or in_need) and minions.can_summon(horde):
            frame = replace(frame, summon=horde.ticks % 60 == 0)
        if frame.strike and (boons.razor or boons.toll or boons.mist or boons.ambush):
            frame = replace(frame, dash=True)
        return frame

    def _look(self, run: Run) -> Glimpse:
        if self._glimpses and run.clock % BEAT != 1:
            return self._glimpses[-1]
        horde, x, y = _horde(run), run.count.x, run.count.y
        near = [each for each in horde.crowd[: 3 * WATCHED] if each.door is None]
        near = sorted(near, key=lambda each: length(each.x - x, each.y - y))[:WATCHED]
        bosses = [boss for boss in run.enemies if boss.released]
        boss = nearest(bosses, x, y)
        open_to_bite: list[Enemy] = [each for each in near if not roles.blocks(horde, each)]
        prey = nearest([*open_to_bite[:1], *bosses], x, y)
        if boss and prey and length(prey.x - x, prey.y - y) > 65:
            prey = boss if length(boss.x - x, boss.y - y) <= self._reach(run, boss) else prey
        goal, stand_off = self._goal(horde, boss or prey)
        found = [
            Danger(each.x, each.y, 78, length(each.x - x, each.y - y) < 45)
            for each in near
            if length(each.x - x, each.y - y) < 130
        ]
        swamped = len(horde.crowd) > 0.3 * run.plan.alive_cap or bool(boss)
        return Glimpse(
            (prey.x, prey.y) if prey else None,
            self._reach(run, prey) if prey else 0.0,
            goal,
            stand_off,
            [*found, *dangers(run, bosses), *self._marks(horde)],
            run.count.wrath >= MAX_WRATH and swamped,
        )

    def _goal(self, run: HordeRun, quarry: Enemy | None) -> tuple[Point, float]:
        x, y = run.count.x, run.count.y
        if self._homeward(run):
            return run.hall.coffin.centre, 0.0
        if run.gifts:
            return (run.gifts[0].x, run.gifts[0].y), 0.0
        clear = run.hall.coffin.right + 30 if run.coffin_lit else 0
        loose = (each for each in run.bloodlets if each.x > clear)
        bloodlet = None if quarry and quarry.breed.boss else nearest(loose, x, y)
        if bloodlet:
            return (bloodlet.x, bloodlet.y), 0.0
        if quarry:
            return (quarry.x, quarry.y), self._reach(run, quarry) - 15
        return run.hall.floor.centre, 0.0

    def _homeward(self, run: HordeRun) -> bool:
        x, y = run.hall.coffin.centre
        journey = length(x - run.count.x, y - run.count.y) / run.powers.speed
        hurt = run.count.hp < run.powers.max_hp * self.home_if_below
        return run.coffin_lit and (hurt or run.seconds_left <= journey + self.home_at)

    def _marks(self, run: HordeRun) -> Iterator[Danger]:
        x, y, radius = run.count.x, run.count.y + run.powers.drop, run.powers.radius
        if run.coffin_lit and not self._homeward(run):
            yield Danger(*run.hall.coffin.centre, 150, False)
        for lane in run.lanes:
            near_x, near_y = lane.nearest(x, y)
            yield Danger(near_x, near_y - run.powers.drop, lane.half_width + radius + 14, False)
        for spot in run.sunspots:
            yield Danger(spot.x, spot.y, inquisitor.SUNSPOT_RADIUS + 20, True)
        for beam in dawn.sunbeams(run):
            depth = min(y, beam.top + beam.depth - beam.half_width)
            middle = beam.middle_at(depth)
            if not self._homeward(run):
                yield Danger(middle, depth, beam.half_width + 25, beam.holds(x, y))

    def _steer(self, run: Run, seen: Glimpse) -> tuple[Point, bool]:
        """On the way home it goes straight, and dashes through whatever is in the way."""
        horde, (x, y) = _horde(run), (run.count.x, run.count.y)
        if not self._homeward(horde):
            return super()._steer(run, seen)
        lit = any(beam.holds(x - 10, y) for beam in dawn.sunbeams(horde))
        move, cornered = super()._steer(run, replace(seen, dangers=seen.dangers[:1]))
        return ((seen.goal[0] - x, seen.goal[1] - y), True) if lit or cornered else (move, False)


class Homebody(HordeSkilled):
    """Goes home the moment the coffin is lit."""

    home_at = 1000


class Reveller(HordeSkilled):
    """Stays out until the last moment, however hurt."""

    home_at = 1.5
    home_if_below = 0.0


class FangBuild(HordeSkilled):
    school = School.FANG


class WingBuild(HordeSkilled):
    school = School.WING


class SwarmBuild(HordeSkilled):
    school = School.SWARM


class StormBuild(HordeSkilled):
    school = School.STORM
