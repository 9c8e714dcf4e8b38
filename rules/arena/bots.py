"""The night's two bots: a fair copy of a good player, and one who only runs in and mashes."""

from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Iterable
from math import radians
from typing import Generic, TypeVar

from rules.arena.behaviours.ward import Ward
from rules.arena.breeds import FRAME, Missile
from rules.arena.entities import MAX_WRATH, Action, Bloodlet, Enemy
from rules.arena.routes import next_stop
from rules.arena.run import Run
from rules.core import IDLE, Dice, InputFrame, ticks
from rules.core.frozen import Frozen
from rules.core.vectors import Point, length, turned, unit
from rules.runs.protocol import Bots

LAG = ticks(ms=200)
AIM_ERROR = radians(20)
MASH_PERIOD = ticks(ms=170)  # About six presses a second.
MASH_DISTANCE = 75  # The masher stops only here, within range of most weapons.
MASH_ERROR = radians(75)  # He barely aims: about one bite in four goes wide.

_Placed = TypeVar("_Placed", Enemy, Bloodlet)
_R = TypeVar("_R", bound=Run)


def nearest(things: Iterable[_Placed], x: float, y: float) -> _Placed | None:
    return min(
        things, key=lambda at: (at.x - x) * (at.x - x) + (at.y - y) * (at.y - y), default=None
    )


class Bot(ABC, Generic[_R]):
    """A bot starts each night afresh, so a run resumed at a coffin plays as if never stopped."""

    def __init__(self) -> None:
        self._dice = Dice(0)
        self._night = 0

    def choose(self, run: _R) -> InputFrame:
        if not run.in_control:
            return IDLE
        if self._night != run.night:
            self._night, self._dice = run.night, Dice.seeded(run.seed, "bot", run.night)
            self._wake()
        return self._play(run)

    @abstractmethod
    def _wake(self) -> None:
        """Forget the last night."""

    @abstractmethod
    def _play(self, run: _R) -> InputFrame: ...


class Masher(Bot[_R]):
    """Walks at whatever is nearest and strikes all the time. Never dodges, never dashes."""

    def _wake(self) -> None:
        self._beat = self._dice.below(MASH_PERIOD)

    def _play(self, run: _R) -> InputFrame:
        x, y = run.count.x, run.count.y
        enemy = nearest((enemy for enemy in run.everyone() if enemy.released), x, y)
        bloodlet = nearest(run.bloodlets, x, y) if run.blood < run.quota else None
        target = bloodlet or enemy
        goal = (target.x, target.y) if target else run.room.floor.centre
        if run.coffin_lit:
            goal = run.room.coffin.centre
        elif enemy and target is enemy and length(enemy.x - x, enemy.y - y) < MASH_DISTANCE:
            goal = x, y
        goal = next_stop(run, goal)
        aim = (enemy.x - x, enemy.y - y) if enemy else (0.0, 0.0)
        press = run.ticks % MASH_PERIOD == self._beat
        return InputFrame.of(
            move=((goal[0] - x) / 10, (goal[1] - y) / 10),
            aim=turned(*aim, self._dice.uniform(-MASH_ERROR, MASH_ERROR)) if press else (0.0, 0.0),
            strike=press,
            ultimate=press and run.count.wrath >= MAX_WRATH,
        )


class Danger(Frozen):
    x: float
    y: float
    radius: float
    urgent: bool  # Walking may be too slow: worth a dash.


class Glimpse(Frozen):
    """What the bot saw on one tick, and acts on a little later."""

    prey: Point | None
    prey_reach: float
    goal: Point
    stand_off: float  # How near to the goal it wants to be.
    dangers: list[Danger]
    wants_ultimate: bool


class Skilled(Bot[_R]):
    """Sees the room 200 ms late and aims up to 20 degrees wide, but kites and dashes."""

    def _wake(self) -> None:
        self._glimpses: deque[Glimpse] = deque(maxlen=LAG + 1)
        self._error = 0.0

    def _play(self, run: _R) -> InputFrame:
        self._glimpses.append(self._look(run))
        if len(self._glimpses) <= LAG:
            return InputFrame()
        seen, count = self._glimpses[0], run.count
        move, cornered = self._steer(run, seen)
        aim, strike = (0.0, 0.0), False
        if seen.prey:
            dx, dy = seen.prey[0] - count.x, seen.prey[1] - count.y
            aim = turned(dx, dy, self._error)
            strike = not count.strike_cooldown_left and length(dx, dy) <= seen.prey_reach
            if strike:
                self._error = self._dice.uniform(-AIM_ERROR, AIM_ERROR)
        dash = cornered and not count.dash_cooldown_left
        return InputFrame.of(
            move=move, aim=aim, strike=strike, dash=dash, ultimate=seen.wants_ultimate
        )

    def _look(self, run: _R) -> Glimpse:
        x, y = run.count.x, run.count.y
        released = [enemy for enemy in run.enemies if enemy.released]
        prey = nearest(released, x, y)
        boss = nearest((enemy for enemy in run.enemies if enemy.breed.boss), x, y)
        quarry = boss or prey or nearest(run.enemies, x, y)
        thirsty = run.blood < run.quota or (run.count.hp < 70 and run.seconds_left > 15)
        bloodlet = nearest(run.bloodlets, x, y) if thirsty and not boss else None

        goal, stand_off = run.room.floor.centre, 0.0
        if bloodlet:
            goal = bloodlet.x, bloodlet.y
        elif run.coffin_lit:
            goal = run.room.coffin.centre
        elif quarry:
            goal, stand_off = (quarry.x, quarry.y), self._reach(run, quarry) - 20
        if boss and boss.released and length(boss.x - x, boss.y - y) <= self._reach(run, boss):
            pressed = prey and length(prey.x - x, prey.y - y) < 90
            prey = prey if pressed else boss
        bosses_in = bool(boss) and not run.gate.bosses
        return Glimpse(
            (prey.x, prey.y) if prey else None,
            self._reach(run, prey) if prey else 0.0,
            goal,
            stand_off,
            dangers(run, released),
            run.count.wrath >= MAX_WRATH and (bosses_in or run.count.hp <= 20),
        )

    @staticmethod
    def _reach(run: Run, enemy: Enemy) -> float:
        return run.powers.strike_reach + enemy.breed.scale * FRAME / 2

    def _steer(self, run: _R, seen: Glimpse) -> tuple[Point, bool]:
        """Where to walk, and whether he is deep enough in trouble to dash."""
        x, y = run.count.x, run.count.y
        dx, dy = seen.goal[0] - x, seen.goal[1] - y
        pull = max(-1.0, min(1.0, (length(dx, dy) - seen.stand_off) / 15))
        if pull > 0 and run.room.obstacles:
            to_x, to_y = next_stop(run, seen.goal)
            dx, dy = to_x - x, to_y - y
        across, down = unit(dx, dy)
        move_x, move_y, cornered = across * pull, down * pull, False
        for danger in seen.dangers:
            depth = danger.radius - length(x - danger.x, y - danger.y)
            if depth > 0:
                away_x, away_y = unit(x - danger.x, y - danger.y)
                push = min(2.5, depth / 12)
                # A little sideways too, so that he circles instead of backing into a wall.
                move_x += (away_x - 0.3 * away_y) * push
                move_y += (away_y + 0.3 * away_x) * push
                cornered = cornered or (danger.urgent and depth > 25)
        return (move_x, move_y), cornered


def dangers(run: Run, enemies: Iterable[Enemy]) -> list[Danger]:
    """The circles that a watchful player would stay out of."""
    found = []
    for enemy in enemies:
        warding = enemy.action in (Action.WARNING, Action.SWEEPING)
        if warding and (ward := enemy.breed.behaviour(Ward)):
            found.append(Danger(enemy.x, enemy.y, ward.radius + 20, True))
        elif enemy.action is Action.SWINGING:
            found.append(Danger(enemy.x, enemy.y, enemy.blow_radius + 10, True))
        else:
            found.append(Danger(enemy.x, enemy.y, max(enemy.reach + 20, 100), False))
        if enemy.crosshair and enemy.action is not Action.TRACKING:
            found.append(Danger(enemy.crosshair.x, enemy.crosshair.y, 80, True))
    for shot in run.shots:
        if shot.missile is Missile.BULB:
            found.append(Danger(*shot.landing, 80, True))
        else:
            ahead_x, ahead_y = shot.x + shot.step_x * LAG * 2, shot.y + shot.step_y * LAG * 2
            found.append(Danger(ahead_x, ahead_y, 70, True))
    return found


BOTS: Bots = {"skilled": Skilled, "masher": Masher}
