"""Blood Moon's bots: the arena's two, taught about gifts, crowds, lanes and sunbeams."""

from collections.abc import Iterator
from dataclasses import replace
from typing import ClassVar

from rules.arena.bots import Bot, Danger, Glimpse, Masher, Skilled, dangers, nearest
from rules.arena.entities import MAX_WRATH, Enemy
from rules.arena.events import Phase
from rules.arena.run import Run
from rules.core import InputFrame
from rules.core.vectors import Point, length
from rules.modes.blood_moon import bats, dawn
from rules.modes.blood_moon.behaviours.chase import blocks
from rules.modes.blood_moon.entities import BEAT, Gift
from rules.modes.blood_moon.relics import School, Stat, Trigger, Verb
from rules.modes.blood_moon.run import RETIRE, BloodMoonRun

WATCHED = 14  # It keeps an eye on only this many of the nearest hunters.


def _blood_moon(run: Run) -> BloodMoonRun:
    assert isinstance(run, BloodMoonRun)
    return run


def _inward(run: Run) -> int:
    """1 if the middle of the room is to the right of the coffin, and otherwise -1."""
    return 1 if run.room.coffin.centre[0] < run.room.floor.centre[0] else -1


class _Chooser(Bot):
    """Takes a gift at dusk, and retires when it has won."""

    def frame(self, run: Run) -> InputFrame:
        moon = _blood_moon(run)
        if moon.awaits_answer:
            return RETIRE
        if run.phase is not Phase.GIFTS or not moon.gifts:
            return super().frame(run)
        gift = max(moon.gifts, key=lambda gift: self._liking(moon, gift))
        # A gift that appears underfoot has to be stepped off before it can be taken.
        x, y = (gift.x, gift.y) if gift.armed else run.room.floor.centre
        return InputFrame.of(move=((x - run.count.x) / 10, (y - run.count.y) / 10))

    def _liking(self, run: BloodMoonRun, gift: Gift) -> float:
        return 0


class BloodMoonMasher(_Chooser, Masher):
    """Takes the first gift, and never summons."""


class BloodMoonSkilled(_Chooser, Skilled):
    """Builds on the school it has most of, and stays out for part of the dawn."""

    school: ClassVar[School | None] = None
    home_at: ClassVar[float] = 6  # Seconds to spare on reaching the coffin.
    home_if_below: ClassVar[float] = 0.35  # A share of its health.

    def _liking(self, run: BloodMoonRun, gift: Gift) -> float:
        school = gift.relic.school
        if school is self.school:
            return 100
        if school is School.CRYPT:
            return 0.5 if self.school is None else 50
        return sum(relic.school is school for relic in run.relics)

    def _play(self, run: Run) -> InputFrame:
        moon, frame = _blood_moon(run), super()._play(run)
        seen, stats, effects = self._glimpses[0], moon.build.stats, moon.build.effects
        pressed = len(seen.dangers) >= 6
        bombs = any(effect.do is not Verb.GATHER for effect, _ in effects[Trigger.FLOCK])
        keeps_bats = bombs or stats[Stat.BATS] or stats[Stat.BAT_DAMAGE] or stats[Stat.SUMMON_RATE]
        in_need = pressed and run.count.hp < run.powers.max_hp / 2 and run.count.wrath < 70
        if seen.prey and (keeps_bats or in_need) and bats.can_summon(moon):
            frame = replace(frame, summon=moon.ticks % 60 == 0)
        dash_hurts = effects[Trigger.DASHING] or effects[Trigger.DASH_END] or stats[Stat.AMBUSH]
        if frame.strike and dash_hurts:
            frame = replace(frame, dash=True)
        return frame

    def _look(self, run: Run) -> Glimpse:
        if self._glimpses and run.clock % BEAT != 1:
            return self._glimpses[-1]
        moon, x, y = _blood_moon(run), run.count.x, run.count.y
        near = [each for each in moon.crowd[: 3 * WATCHED] if each.door is None]
        near = sorted(near, key=lambda each: length(each.x - x, each.y - y))[:WATCHED]
        bosses = [boss for boss in run.enemies if boss.released]
        boss = nearest(bosses, x, y)
        open_to_bite: list[Enemy] = [each for each in near if not blocks(moon, each)]
        prey = nearest([*open_to_bite[:1], *bosses], x, y)
        if boss and prey and length(prey.x - x, prey.y - y) > 65:
            prey = boss if length(boss.x - x, boss.y - y) <= self._reach(run, boss) else prey
        goal, stand_off = self._goal(moon, boss or prey)
        found = [
            Danger(each.x, each.y, 78, length(each.x - x, each.y - y) < 45)
            for each in near
            if length(each.x - x, each.y - y) < 130
        ]
        swamped = len(moon.crowd) > 0.3 * run.plan.alive_cap or bool(boss)
        return Glimpse(
            (prey.x, prey.y) if prey else None,
            self._reach(run, prey) if prey else 0.0,
            goal,
            stand_off,
            [*found, *dangers(run, bosses), *self._marks(moon)],
            run.count.wrath >= MAX_WRATH and swamped,
        )

    def _goal(self, run: BloodMoonRun, quarry: Enemy | None) -> tuple[Point, float]:
        x, y = run.count.x, run.count.y
        if self._homeward(run):
            return run.room.coffin.centre, 0.0
        if run.gifts:
            return (run.gifts[0].x, run.gifts[0].y), 0.0
        loose, coffin, inward = run.bloodlets, run.room.coffin, _inward(run)
        if run.coffin_lit:  # Fetching blood from beside it would end the night.
            edge = (coffin.right if inward > 0 else coffin.left) + 30 * inward
            loose = [each for each in loose if (each.x - edge) * inward > 0]
        bloodlet = None if quarry and quarry.breed.boss else nearest(loose, x, y)
        if bloodlet:
            return (bloodlet.x, bloodlet.y), 0.0
        if quarry:
            return (quarry.x, quarry.y), self._reach(run, quarry) - 15
        return run.room.floor.centre, 0.0

    def _homeward(self, run: BloodMoonRun) -> bool:
        x, y = run.room.coffin.centre
        journey = length(x - run.count.x, y - run.count.y) / run.powers.speed
        hurt = run.count.hp < run.powers.max_hp * self.home_if_below
        return run.coffin_lit and (hurt or run.seconds_left <= journey + self.home_at)

    def _marks(self, run: BloodMoonRun) -> Iterator[Danger]:
        x, y, radius = run.count.x, run.count.y + run.powers.drop, run.powers.radius
        if run.coffin_lit and not self._homeward(run):
            yield Danger(*run.room.coffin.centre, 150, False)
        for lane in run.lanes:
            near_x, near_y = lane.nearest(x, y)
            yield Danger(near_x, near_y - run.powers.drop, lane.half_width + radius + 14, False)
        for spot in run.sunspots:
            yield Danger(spot.x, spot.y, run.tuning.sunspots.radius + 20, True)
        for beam in dawn.sunbeams(run):
            depth = min(y, beam.top + beam.depth - beam.half_width)
            middle = beam.middle_at(depth)
            if not self._homeward(run):
                yield Danger(middle, depth, beam.half_width + 25, beam.holds(x, y))

    def _steer(self, run: Run, seen: Glimpse) -> tuple[Point, bool]:
        """On the way home it goes straight, and dashes through whatever is in the way."""
        moon, (x, y) = _blood_moon(run), (run.count.x, run.count.y)
        if not self._homeward(moon):
            return super()._steer(run, seen)
        lit = any(beam.holds(x - 10 * _inward(run), y) for beam in dawn.sunbeams(moon))
        move, cornered = super()._steer(run, replace(seen, dangers=seen.dangers[:1]))
        return ((seen.goal[0] - x, seen.goal[1] - y), True) if lit or cornered else (move, False)


class Homebody(BloodMoonSkilled):
    """Goes home the moment the coffin is lit."""

    home_at = 1000


class Reveller(BloodMoonSkilled):
    """Stays out until the last moment, however hurt."""

    home_at = 1.5
    home_if_below = 0.0


class FangBuild(BloodMoonSkilled):
    school = School.FANG


class WingBuild(BloodMoonSkilled):
    school = School.WING


class SwarmBuild(BloodMoonSkilled):
    school = School.SWARM


class StormBuild(BloodMoonSkilled):
    school = School.STORM


BOTS: dict[str, type[Bot]] = {
    "skilled": BloodMoonSkilled,
    "masher": BloodMoonMasher,
    "homebody": Homebody,
    "reveller": Reveller,
    "fang": FangBuild,
    "wing": WingBuild,
    "swarm": SwarmBuild,
    "storm": StormBuild,
}
