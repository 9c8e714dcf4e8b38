"""Moments of a Classic night, for stages and tests.

Each sets the hall as a night might have left it, and then plays on by the real rules.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from rules.arena import doors, timeline
from rules.arena.entities import Action, Bloodlet, Crosshair, Enemy
from rules.arena.events import Phase
from rules.arena.run import Run
from rules.core import TICKS_PER_SECOND, Dice, InputFrame
from rules.core.vectors import Point, unit

Play = Iterator[InputFrame]


@dataclass(frozen=True, slots=True)
class Moment:
    night: int
    play: Callable[[Run], Play]  # Sets the run up, then yields the player's frames.


def _hunt(run: Run) -> Play:
    _set(run, at=(560, 420), seconds_left=41, hp=80, blood=43, wrath=35)
    _spill(run, (430, 500), (850, 545), (700, 290))
    _add(run, "huntress", (745, 395), "torch").hp = 20
    _add(run, "pilgrim", (790, 500), "pitchfork").hp = 20
    _add(run, "pilgrim", (800, 320), "spike")
    _add(run, "huntress", (905, 425), "pitchfork").hp = 20
    _add(run, "pilgrim", (330, 300), "torch")
    _add(run, "huntress", (330, 540), "spike")
    _add(run, "pilgrim", (1130, 520), "spike")
    _add(run, "farmer", (1080, 290))
    yield from _hold(18, aim=(1, 0))
    yield InputFrame.of(aim=(1, -0.3), strike=True)
    yield from _hold(21, move=(0.4, 0))
    yield InputFrame.of(aim=(1, 0.05), strike=True)
    yield from _hold(3)


def _captain(run: Run) -> Play:
    _set(run, at=(570, 420), seconds_left=29, hp=65, wrath=55, phase=Phase.BOSS_FIGHT)
    _spill(run, (400, 530), (930, 560))
    _add(run, "pilgrim_captain", (735, 400), "pitchfork").hp = 225
    archer = _add(run, "huntress_captain", (1040, 290))
    _take_aim(run, archer, held=3)
    _add(run, "pilgrim", (300, 290), "torch")
    _add(run, "huntress", (1060, 540), "spike")
    yield from _hold(37, aim=(1, 0))


def _garlic(run: Run) -> Play:
    _set(run, at=(620, 400), seconds_left=27, hp=70, wrath=20, phase=Phase.BOSS_FIGHT)
    _spill(run, (470, 330), (790, 540))
    captain = _add(run, "garlic_captain", (1010, 340))
    captain.hp = 275
    _take_aim(run, captain, held=28)
    _take_aim(run, _add(run, "farmer", (290, 270)), held=20)
    _add(run, "farmer", (930, 550)).rest_left = 30
    _add(run, "huntress", (270, 540), "torch")
    _add(run, "pilgrim", (1150, 470), "pitchfork")
    yield from _hold(22, aim=(1, 0))
    yield from _hold(24, move=(-0.6, 0.8))


def _ward(run: Run) -> Play:
    _set(run, at=(640, 430), seconds_left=24, hp=80, wrath=45, phase=Phase.BOSS_FIGHT)
    _spill(run, (520, 560), (560, 270))
    priest = _add(run, "priest", (860, 400))
    priest.hp, priest.ward_left = 295, 0
    _add(run, "pilgrim", (265, 325), "torch")
    _add(run, "huntress", (280, 556), "pitchfork")
    _add(run, "pilgrim", (110, 250), "pitchfork")
    _add(run, "farmer", (1170, 270)).rest_left = 100
    yield from _hold(22, aim=(1, 0))
    yield from _hold(45, move=(-0.56, 0))
    yield InputFrame.of(aim=(-1, 0.1), strike=True)
    yield from _hold(4)


def _ultimate(run: Run) -> Play:
    _set(run, at=(640, 420), seconds_left=22, hp=45, wrath=100, blood=60)
    _add(run, "farmer", (960, 400))
    _add(run, "farmer", (290, 330))
    _crowd(run, (400, 520), (470, 250), (850, 240), (880, 540), (1100, 290), (1120, 520))
    _crowd(run, (270, 560), (1010, 570))
    yield InputFrame.of(ultimate=True)
    yield from _hold(52)


def _panic(run: Run) -> Play:
    _set(run, at=(640, 400), seconds_left=5, hp=25, wrath=70, phase=Phase.RETURN)
    run.clock += 12
    _spill(run, (800, 480), (930, 330))
    _crowd(run, (860, 300), (800, 430), (960, 520), (690, 560), (1100, 380), (500, 250))
    yield from _hold(46, move=(-0.5, 0.05), aim=(-1, 0))
    yield InputFrame.of(move=(-1, 0.1), dash=True)
    yield from _hold(9, move=(-1, 0.1))


def _veterans(run: Run) -> Play:
    _set(run, at=(600, 430), seconds_left=31, hp=70, wrath=40, phase=Phase.BOSS_FIGHT)
    _spill(run, (450, 540), (800, 560))
    _add(run, "blessed_pilgrim_captain", (830, 400), "pitchfork").hp = 330
    _add(run, "blessed_priest", (1090, 500), "stake")
    _add(run, "garlic_captain", (1120, 290)).rest_left = 100
    _add(run, "veteran_pilgrim", (330, 370), "pitchfork")
    _add(run, "veteran_huntress", (420, 540), "torch")
    _add(run, "veteran_huntress", (640, 250), "spike")
    _add(run, "veteran_farmer", (900, 570)).rest_left = 100
    _crowd(run, (290, 250), (270, 560))
    yield from _hold(30, aim=(1, 0))


def _locked(run: Run) -> Play:
    _set(run, at=(250, 400), seconds_left=20, hp=55, wrath=30, phase=Phase.BOSS_FIGHT)
    _add(run, "pilgrim_captain", (330, 270), "torch")
    _add(run, "priest", (620, 560), "stake")
    yield from _hold(12, move=(-1, 0))
    yield from _hold(20, aim=(1, 0))


def _day(run: Run) -> Play:
    _set(run, at=(250, 420), seconds_left=9, hp=55, wrath=10, phase=Phase.RETURN)
    while run.phase is Phase.RETURN:
        yield InputFrame.of(move=(-1, 0))
    yield from _hold(timeline.HOME_FLIGHT + timeline.SUNRISE + timeline.DAY * 3 // 10)


def _killed(run: Run) -> Play:
    _set(run, at=(660, 420), seconds_left=18, hp=10, wrath=60, phase=Phase.BOSS_FIGHT)
    _spill(run, (450, 530), (900, 300))
    _add(run, "pilgrim_captain", (810, 400), "pitchfork").hp = 50
    _crowd(run, (500, 360), (520, 530), (820, 560), (680, 240), (340, 420), (1020, 470))
    while run.in_control:
        yield InputFrame.of(aim=(1, 0))
    yield from _hold(40)


def _burned(run: Run) -> Play:
    _set(run, at=(480, 420), seconds_left=1, hp=60, wrath=30, phase=Phase.RETURN)
    run.clock += 30
    _spill(run, (700, 520), (860, 330))
    _crowd(run, (760, 330), (700, 530), (950, 440), (1080, 290))
    while run.in_control:
        yield InputFrame.of(move=(-0.7, 0), aim=(-1, 0))
    yield from _hold(24)


MOMENTS = {
    "hunt": Moment(3, _hunt),
    "captain": Moment(6, _captain),
    "garlic": Moment(4, _garlic),
    "ward": Moment(5, _ward),
    "ultimate": Moment(7, _ultimate),
    "panic": Moment(8, _panic),
    "veterans": Moment(16, _veterans),
    "locked": Moment(10, _locked),
    "day": Moment(2, _day),
    "killed": Moment(6, _killed),
    "burned": Moment(4, _burned),
}


def _set(
    run: Run,
    at: Point,
    seconds_left: int,
    hp: int,
    wrath: float,
    blood: int | None = None,
    phase: Phase = Phase.HUNT,
) -> None:
    run.phase, run.phase_ticks = phase, 0
    run.ticks = run.clock = run.night_length - seconds_left * TICKS_PER_SECOND
    run.count.x, run.count.y = float(at[0]), float(at[1])
    run.count.hp, run.count.wrath = hp, float(wrath)
    run.tally.blood_dropped = run.tally.blood_drunk = run.quota if blood is None else blood
    run.blood = run.tally.blood_drunk
    run.nights_survived = run.night - 1
    doors.wind_spawner(run)


def _add(run: Run, breed: str, at: Point, weapon: str | None = None) -> Enemy:
    enemy = doors.recruit(run, run.content.breeds[breed], float(at[0]), float(at[1]))
    enemy.aim_x, enemy.aim_y = unit(run.count.x - enemy.x, run.count.y - enemy.y)
    if weapon:
        enemy.weapon = run.content.weapons[weapon]
    run.enemies.append(enemy)
    return enemy


def _crowd(run: Run, *places: Point) -> None:
    for index, at in enumerate(places):
        weapon = ("torch", "spike", "pitchfork")[index % 3]
        _add(run, ("pilgrim", "huntress")[index % 2], at, weapon)


def _take_aim(run: Run, thrower: Enemy, held: int) -> None:
    thrower.crosshair = Crosshair(run.count.x, run.count.y, held)
    thrower.begin(Action.TRACKING)


def _spill(run: Run, *places: Point) -> None:
    dice = Dice.seeded(0, "moment")
    for x, y in places:
        for _ in range(4):
            at = x + dice.uniform(-38, 38), y + dice.uniform(-28, 28)
            run.bloodlets.append(Bloodlet(run.next_id(), *at, *at))
            run.tally.blood_dropped += 1


def _hold(ticks: int, move: Point = (0, 0), aim: Point = (0, 0)) -> Play:
    for _ in range(ticks):
        yield InputFrame.of(move=move, aim=aim)
