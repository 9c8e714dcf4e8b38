"""Spirits: what he conjures. Each follows its path on every tick, and does its harm on a beat."""

from bisect import bisect
from collections.abc import Callable
from operator import attrgetter

from rules.arena.damage import harm
from rules.arena.entities import Enemy
from rules.core import TICKS_PER_SECOND
from rules.core.vectors import Point, length, toward, unit
from rules.modes.blood_moon.entities import CrowdMember, Spirit
from rules.modes.blood_moon.kinds import BEAT, Path, SpiritKind
from rules.modes.blood_moon.relics import Stat
from rules.modes.blood_moon.state import BloodMoonState

MOST = 80
_MOMENT = 2  # Of the beat. The crowd moves on another, which evens out the cost of ticks.
_BODY = 12  # An enemy is touched from this much farther than a spirit's radius.
_X = attrgetter("x")


def release(
    run: BloodMoonState,
    kind: SpiritKind,
    source: str,
    damage: int,
    spots: list[Point],
    aims: list[Point],
) -> None:
    if kind.path is Path.RANK:
        floor, rightward = run.room.floor, aims[0][0] >= 0
        gap, x = (floor.bottom - floor.top) / len(spots), floor.left if rightward else floor.right
        spots = [(x, floor.top + gap * (row + 0.5)) for row in range(len(spots))]
        aims = [(1.0 if rightward else -1.0, 0.0)] * len(spots)
    radius = 0.0 if kind.path is Path.RING else kind.radius * run.build.factor(Stat.AREA)
    for spot, aim in zip(spots, aims, strict=True):
        spirit = Spirit(run.next_id(), kind, source, damage, *spot, *aim, radius, kind.lasts)
        run.spirits.append(spirit)


def step(run: BloodMoonState) -> None:
    if not run.spirits:
        return
    spent, floor = False, run.room.floor
    left, top, right, bottom = floor.left, floor.top, floor.right, floor.bottom
    for spirit in run.spirits:
        spirit.left -= 1
        kind = spirit.kind
        if stride := kind.stride:  # Most fly in a line, and are spared the cost of a call.
            x = spirit.x = spirit.x + spirit.aim_x * stride
            y = spirit.y = spirit.y + spirit.aim_y * stride
            if not (left <= x <= right and top <= y <= bottom):
                _meet_wall(run, spirit)
        elif follow := _CURVES.get(kind.path):
            follow(run, spirit)
        if spirit.left <= 0:
            spent = True
    if run.clock % BEAT == _MOMENT:
        _harm(run)
    if spent:
        run.spirits = [spirit for spirit in run.spirits if spirit.left > 0]


def _harm(run: BloodMoonState) -> None:
    """One sort from left to right spares each spirit a search of the whole crowd."""
    due = [each for each in run.spirits if each.left % each.kind.harms_every < BEAT]
    everyone = sorted(run.everyone(), key=_X) if due else []
    for spirit in due:
        kind, x, y = spirit.kind, spirit.x, spirit.y
        reach = spirit.radius if kind.path is Path.RING else spirit.radius + _BODY
        least, most = spirit.inner * spirit.inner, reach * reach
        top, bottom = y - reach, y + reach
        touched = [
            each
            for each in _between(everyone, x - reach, x + reach)
            if top < each.y < bottom
            and least <= (each.x - x) * (each.x - x) + (each.y - y) * (each.y - y) < most
            and each.door is None
        ]
        if touched:
            harm(run, touched, spirit.damage, spirit.source)
            if kind.pull or kind.chill:
                _hinder(run, spirit, touched)
        if kind.path is Path.SEEK:
            _pick_prey(run, spirit, touched or _between(everyone, x - kind.reach, x + kind.reach))


def _between(everyone: list[Enemy], left: float, right: float) -> list[Enemy]:
    return everyone[bisect(everyone, left, key=_X) : bisect(everyone, right, key=_X)]


def _hinder(run: BloodMoonState, spirit: Spirit, touched: list[Enemy]) -> None:
    """A pull bends a hunter's last stride, of which he carries a share into the next."""
    kind, until = spirit.kind, run.ticks + spirit.kind.chill
    tug = kind.pull * BEAT / TICKS_PER_SECOND
    for hunter in touched:
        if not isinstance(hunter, CrowdMember):
            continue
        if hunter.chilled_until < until:
            hunter.chilled_until = until
        if tug:
            to_x, to_y = unit(spirit.x - hunter.x, spirit.y - hunter.y)
            hunter.stride_x, hunter.stride_y = to_x * tug, to_y * tug


def _pick_prey(run: BloodMoonState, spirit: Spirit, near: list[Enemy]) -> None:
    """Each looks at a different few, so that a pack spreads out. With no prey it comes to heel."""
    few = near[spirit.id % 3 :: 1 + len(near) // 6] or near
    x, y = spirit.x, spirit.y
    prey = min(few, key=lambda each: abs(each.x - x) + abs(each.y - y), default=run.count)
    spirit.aim_x, spirit.aim_y = unit(prey.x - x, prey.y - y, (spirit.aim_x, spirit.aim_y))


def _meet_wall(run: BloodMoonState, spirit: Spirit) -> None:
    x, y = spirit.x, spirit.y
    if spirit.kind.path in (Path.STRAIGHT, Path.RANK):
        spirit.left = min(spirit.left, BEAT)  # Time for one more touch, at the wall.
        return
    spirit.x, spirit.y = run.room.floor.nearest(x, y)
    spirit.aim_x *= 1 if spirit.x == x else -1
    spirit.aim_y *= 1 if spirit.y == y else -1


def _boomerang(run: BloodMoonState, spirit: Spirit) -> None:
    kind, count = spirit.kind, run.count
    stride = kind.speed / TICKS_PER_SECOND * (2 * spirit.left / kind.lasts - 1)
    if stride > 0:
        spirit.x += spirit.aim_x * stride
        spirit.y += spirit.aim_y * stride
    else:
        stride = max(-stride, length(count.x - spirit.x, count.y - spirit.y) / (spirit.left + BEAT))
        spirit.x, spirit.y = toward(spirit.x, spirit.y, count.x, count.y, stride)


def _circle(run: BloodMoonState, spirit: Spirit) -> None:
    kind, x, y = spirit.kind, spirit.aim_x, spirit.aim_y
    cosine, sine = kind.turn_a_tick
    spirit.aim_x, spirit.aim_y = x, y = x * cosine - y * sine, x * sine + y * cosine
    reach = kind.reach if kind.path is Path.ORBIT else kind.reach * (1 - spirit.left / kind.lasts)
    spirit.x, spirit.y = run.count.x + y * reach, run.count.y - x * reach


def _grow(run: BloodMoonState, spirit: Spirit) -> None:
    """The band is as wide as it grows between two harms, so it touches each enemy about once."""
    kind = spirit.kind
    widest = kind.radius * run.build.factor(Stat.AREA)
    growth = widest / max(1, kind.lasts - kind.harms_every)
    spirit.radius = min(widest, growth * spirit.age)
    spirit.inner = max(0.0, growth * (spirit.age - kind.harms_every))


_CURVES: dict[Path, Callable[[BloodMoonState, Spirit], None]] = {
    Path.BOOMERANG: _boomerang,
    Path.ORBIT: _circle,
    Path.SPIRAL: _circle,
    Path.RING: _grow,
}
