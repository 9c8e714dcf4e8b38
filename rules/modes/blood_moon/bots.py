"""Blood Moon's bots: the arena's two, taught about dusk, crowds, lanes, hazards and the sun."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from math import radians

from rules.arena.bots import Bot, Danger, Glimpse, Masher, Skilled, dangers, nearest
from rules.arena.entities import MAX_WRATH, Enemy
from rules.arena.events import Phase
from rules.arena.routes import next_stop
from rules.core import TICKS_PER_SECOND, InputFrame
from rules.core.vectors import Point, length, turned, unit
from rules.modes.blood_moon import bats, dawn, dusk, shopping
from rules.modes.blood_moon.behaviours.chase import blocks
from rules.modes.blood_moon.behaviours.finale import Rites
from rules.modes.blood_moon.entities import BEAT, Stand
from rules.modes.blood_moon.relics import School, Stat, Trigger, Verb
from rules.modes.blood_moon.run import RETIRE, BloodMoonRun
from rules.runs.protocol import Bots

WATCHED = 14  # It keeps an eye on only this many of the nearest hunters.
_DASH_TRIGGERS = (Trigger.DASH, Trigger.DASHING, Trigger.DASH_END)
_SWERVES = tuple(map(radians, (0, 50, -50, 100, -100)))


def _inward(run: BloodMoonRun) -> int:
    """1 if the middle of the room is to the right of the coffin, and otherwise -1."""
    return 1 if run.room.coffin.centre[0] < run.room.floor.centre[0] else -1


def _shield_bearer(run: BloodMoonRun) -> Enemy | None:
    """The nearest of those who keep a finale from harm."""
    rites = run.finale and run.finale_shielded and run.finale.breed.behaviour(Rites)
    if not rites:
        return None
    choir = (each for each in run.crowd if each.breed.key == rites.shielded_by and each.released)
    return nearest(choir, run.count.x, run.count.y)


def _clear_of_coffin(run: BloodMoonRun, frame: InputFrame) -> InputFrame:
    """To go to bed by mistake would cost it the blood that it stays out to spend."""
    count, powers, coffin = run.count, run.powers, run.room.coffin
    x, y = count.x, count.y + powers.drop
    if coffin.touches(x, y, 2 * powers.radius):
        near_x, near_y = coffin.nearest(x, y)
        away = InputFrame.of(move=unit(x - near_x + _inward(run), y - near_y))
        return replace(frame, move_x=away.move_x, move_y=away.move_y)
    if frame.dash:
        across, down = unit(*frame.move, (count.aim_x, count.aim_y))
        far = powers.dash_speed * powers.dash_length / TICKS_PER_SECOND
        home = coffin.grown(2 * powers.radius).met_at(x, y, across * far, down * far)
        return replace(frame, dash=home is None)
    return frame


def _well_landed(run: BloodMoonRun, frame: InputFrame, seen: Glimpse) -> InputFrame:
    """Turn a dash that is an attack, so that it ends near its goal but not on top of a danger."""
    count, powers = run.count, run.powers
    ahead = unit(*frame.move, (count.aim_x, count.aim_y))
    far = powers.dash_speed * powers.dash_length / TICKS_PER_SECOND

    def risk(way: Point) -> float:
        x, y = run.room.floor.nearest(count.x + way[0] * far, count.y + way[1] * far)
        depths = (max(0, each.radius - length(x - each.x, y - each.y)) for each in seen.dangers)
        return sum(depths) + length(x - seen.goal[0], y - seen.goal[1]) / 3

    best = InputFrame.of(move=min((turned(*ahead, angle) for angle in _SWERVES), key=risk))
    return replace(frame, move_x=best.move_x, move_y=best.move_y)


class _Chooser(Bot[BloodMoonRun]):
    """Makes its choices at dusk, and retires when it has won."""

    _chosen: tuple[object, Stand] | None = None

    def choose(self, run: BloodMoonRun) -> InputFrame:
        if run.awaits_answer:
            return RETIRE
        if run.phase is not Phase.GIFTS or not (run.gifts or run.portents):
            return super().choose(run)
        # Nothing that it weighs changes until a gift, an altar or an omen is used.
        state = run.last_id, run.purse, run.banishing
        if self._chosen is None or self._chosen[0] != state:
            self._chosen = state, self._choice(run)
        stand = self._chosen[1]
        if run.tuning.dusk.altars:
            return InputFrame.of(move=dusk.walk_to(run, stand))
        # A gift that appears underfoot has to be stepped off before it can be taken.
        x, y = (stand.x, stand.y) if stand.armed else run.room.floor.centre
        return InputFrame.of(move=((x - run.count.x) / 10, (y - run.count.y) / 10))

    def _choice(self, run: BloodMoonRun) -> Stand:
        return shopping.first_thing(run)


class BloodMoonMasher(_Chooser, Masher[BloodMoonRun]):
    """Takes the first gift and the first omen, and never summons."""


class BloodMoonSkilled(_Chooser, Skilled[BloodMoonRun]):
    """Builds on the school it has most of, and stays out for part of the dawn."""

    def __init__(
        self, school: School | None = None, home_at: float = 6, home_if_below: float = 0.35
    ) -> None:
        super().__init__()
        self.school = school  # The one to build on, whatever it holds.
        self.home_at = home_at  # Seconds to spare on reaching the coffin.
        self.home_if_below = home_if_below  # A share of its health.

    def _choice(self, run: BloodMoonRun) -> Stand:
        return shopping.best_thing(run, self.school)

    def _play(self, run: BloodMoonRun) -> InputFrame:
        frame = super()._play(run)
        seen, stats, effects = self._glimpses[0], run.build.stats, run.build.effects
        pressed = len(seen.dangers) >= 6
        bombs = any(effect.do is not Verb.GATHER for effect, _ in effects[Trigger.FLOCK])
        keeps_bats = bombs or stats[Stat.BATS] or stats[Stat.BAT_DAMAGE] or stats[Stat.SUMMON_RATE]
        in_need = pressed and run.count.hp < run.powers.max_hp / 2 and run.count.wrath < 70
        if seen.prey and (keeps_bats or in_need) and bats.can_summon(run):
            frame = replace(frame, summon=run.ticks % 60 == 0)
        dash_hurts = any(effects[each] for each in _DASH_TRIGGERS) or stats[Stat.AMBUSH]
        attacks = frame.strike and dash_hurts and not frame.dash
        if attacks or run.snared_left:
            frame = replace(frame, dash=True)
        if not run.tuning.dusk.altars or self._homeward(run):
            return frame
        if attacks and not run.count.dash_cooldown_left:
            frame = _well_landed(run, frame, seen)
        return _clear_of_coffin(run, frame) if run.coffin_lit else frame

    def _look(self, run: BloodMoonRun) -> Glimpse:
        if self._glimpses and run.clock % BEAT != 1:
            return self._glimpses[-1]
        x, y = run.count.x, run.count.y
        near = [each for each in run.crowd[: 3 * WATCHED] if each.door is None]
        near = sorted(near, key=lambda each: length(each.x - x, each.y - y))[:WATCHED]
        bosses = [boss for boss in run.enemies if boss.released]
        boss = nearest(bosses, x, y)
        open_to_bite: list[Enemy] = [each for each in near if not blocks(run, each)]
        prey = nearest([*open_to_bite[:1], *bosses], x, y)
        if boss and prey and length(prey.x - x, prey.y - y) > 65:
            prey = boss if length(boss.x - x, boss.y - y) <= self._reach(run, boss) else prey
        goal, stand_off = self._goal(run, _shield_bearer(run) or boss or prey)
        found = [
            Danger(each.x, each.y, 78, length(each.x - x, each.y - y) < 45)
            for each in near
            if length(each.x - x, each.y - y) < 130
        ]
        swamped = len(run.crowd) > 0.3 * run.plan.alive_cap or bool(boss)
        return Glimpse(
            (prey.x, prey.y) if prey else None,
            self._reach(run, prey) if prey else 0.0,
            goal,
            stand_off,
            [*found, *dangers(run, bosses), *self._marks(run)],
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
        if edge_of_sun := dawn.edge(run):
            loose = [each for each in loose if each.x > edge_of_sun.x_at(each.y) + 40]
        if disc := dawn.disc(run):
            loose = [each for each in loose if not disc.holds(each.x, each.y)]
        bent_on_it = quarry and (quarry.breed.boss or run.finale_shielded)
        bloodlet = None if bent_on_it else nearest(loose, x, y)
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
        for spot in run.hazards:
            if spot.inner:  # The part of a ring that is nearest to him.
                across, down = unit(run.count.x - spot.x, run.count.y - spot.y)
                middle, half = (spot.radius + spot.inner) / 2, (spot.radius - spot.inner) / 2
                yield Danger(spot.x + across * middle, spot.y + down * middle, half + 30, False)
            else:
                yield Danger(spot.x, spot.y, spot.radius + 20, not spot.live)
        if (disc := dawn.disc(run)) and not self._homeward(run):
            yield Danger(disc.x, disc.y, disc.radius + 35, disc.holds(x, y))
        if edge := dawn.edge(run):
            yield Danger(min(x, edge.x_at(y)) - 100, y, 150, edge.holds(x, y))
        for beam in dawn.sunbeams(run):
            depth = min(y, beam.top + beam.depth - beam.half_width)
            middle = beam.middle_at(depth)
            if not self._homeward(run):
                yield Danger(middle, depth, beam.half_width + 25, beam.holds(x, y))

    def _steer(self, run: BloodMoonRun, seen: Glimpse) -> tuple[Point, bool]:
        """On the way home it goes straight, and dashes through whatever is in the way."""
        x, y = run.count.x, run.count.y
        if not self._homeward(run):
            return super()._steer(run, seen)
        lit = dawn.is_lit(run, x - 10 * _inward(run), y)
        move, cornered = super()._steer(run, replace(seen, dangers=seen.dangers[:1]))
        to_x, to_y = next_stop(run, seen.goal)
        return ((to_x - x, to_y - y), True) if lit or cornered else (move, False)


BOTS: Bots = {
    "skilled": BloodMoonSkilled,
    "masher": BloodMoonMasher,
    # One goes home the moment the coffin is lit, and one at the last moment, however hurt.
    "homebody": partial(BloodMoonSkilled, home_at=1000),
    "reveller": partial(BloodMoonSkilled, home_at=1.5, home_if_below=0.0),
    "fang": partial(BloodMoonSkilled, School.FANG),
    "wing": partial(BloodMoonSkilled, School.WING),
    "swarm": partial(BloodMoonSkilled, School.SWARM),
    "storm": partial(BloodMoonSkilled, School.STORM),
}
