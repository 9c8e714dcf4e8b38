"""The crowd's chase, and how it keeps apart. This is the hot loop, written for speed.

The crowd moves once a beat, a whole stride at a time, and the view spreads each stride over the
beat. Hunters move nearest first, and each gives way only to those who have already moved, so the
back of a crowd queues instead of crushing the front. A grid with one hunter to a cell supplies at
most four neighbours, which keeps the cost linear however tightly they pack.
"""

from functools import lru_cache
from math import copysign, sqrt, trunc  # `trunc` is `int`, at less cost.
from operator import attrgetter
from typing import Any

from rules.arena.room import Box
from rules.core import TICKS_PER_SECOND
from rules.core.vectors import Point
from rules.modes.blood_moon.entities import BEAT, CrowdMember
from rules.modes.blood_moon.relics import Stat
from rules.modes.blood_moon.state import BloodMoonState

_GAP = attrgetter("gap")
_ByColumn = dict[int, list[Box]]


def step(run: BloodMoonState) -> None:
    if run.clock % BEAT == 0 and run.crowd:
        _move(run)


def _move(run: BloodMoonState) -> None:
    count_x, count_y, now = run.count.x, run.count.y, run.ticks
    room, tuning = run.room, run.tuning.crowd
    floor, body, drop = room.floor, tuning.body, tuning.drop
    left, top = floor.confine(floor.left, floor.top, body, drop)
    right, bottom = floor.confine(floor.right, floor.bottom, body, drop)
    # The coffin is no refuge: while he stands on it they climb over.
    solids = room.obstacles if room.coffin.grown(body).holds(count_x, count_y) else room.solids
    lures = [(flock.x, flock.y) for flock in run.flocks if flock.left is not None]
    spacing, inertia, arm_length = tuning.spacing, tuning.inertia, tuning.arm_length
    crowded, per_cell = spacing * spacing, 1 / spacing
    near, obstacles = _by_column(solids, body, per_cell), _by_column(room.obstacles, body, per_cell)
    lured = run.tuning.bats.lure * run.tuning.bats.lure
    empty_row: list[CrowdMember | None] = [None] * (int(floor.right * per_cell) + 2)
    grid = [empty_row.copy() for _ in range(int(floor.bottom * per_cell) + 2)]
    seconds = BEAT / TICKS_PER_SECOND * run.build.factor(Stat.HUNTER_SPEED)
    above, beneath = body + drop + 1, body - drop + 1  # Beyond these, a body is clear of a box.

    run.crowd.sort(key=_GAP)
    for hunter in run.crowd:
        x = hunter.x
        y = hunter.y
        dx = count_x - x
        dy = count_y - y
        hunter.gap = gap = sqrt(dx * dx + dy * dy) + 1e-9
        stride = hunter.breed.speed * seconds
        if hunter.rallied_until > now:
            stride *= tuning.rally
        if hunter.chilled_until > now:
            stride *= tuning.chill
        if gap < arm_length or hunter.post or hunter.rest_left or hunter.shove_left:
            exact = hunter.post or hunter.shove_left
            chase: Any = hunter.breed.behaviours[0]
            if duty := chase.goal(run, hunter, stride):
                if exact:  # An entrant, a rank or a shove gives way to nobody.
                    to_x, to_y = duty
                    if hunter.door is None:
                        to_x = left if to_x < left else right if to_x > right else to_x
                        to_y = top if to_y < top else bottom if to_y > bottom else to_y
                    for box in obstacles.get(trunc(to_x * per_cell), ()):
                        if box.touches(to_x, to_y + drop, body):
                            to_x, to_y = _skirt(run, box, hunter, to_x, to_y)
                    hunter.x, hunter.stride_x = to_x, to_x - x
                    hunter.y, hunter.stride_y = to_y, to_y - y
                    if hunter.door is None:
                        grid[trunc(to_y * per_cell)][trunc(to_x * per_cell)] = hunter
                    continue
                stride = 0.0
        if lures and stride:
            for lure_x, lure_y in lures:
                to_x, to_y = lure_x - x, lure_y - y
                if to_x * to_x + to_y * to_y < lured:
                    dx, dy = to_x, to_y
                    hunter.gap = gap = sqrt(dx * dx + dy * dy) + 1e-9
                    break
        hunter.aim_x = aim_x = dx / gap
        to_x = x + aim_x * stride
        to_y = y + dy / gap * stride

        column, row = trunc(x * per_cell - 0.5), trunc(y * per_cell - 0.5)
        upper, lower, beside = grid[row], grid[row + 1], column + 1
        for other in (upper[column], upper[beside], lower[column], lower[beside]):
            if other is not None:
                dx = to_x - other.x
                dy = to_y - other.y
                square = dx * dx + dy * dy
                if square < crowded:
                    push = spacing / sqrt(square + 1e-3) - 1.0
                    to_x += dx * push
                    to_y += dy * push
        to_x += (x + hunter.stride_x - to_x) * inertia
        to_y += (y + hunter.stride_y - to_y) * inertia
        column = trunc(to_x * per_cell)
        if column in near or not (left <= to_x <= right and top <= to_y <= bottom):
            for box in near.get(column, ()):
                level = box.top - above < to_y < box.bottom + beneath
                if level and box.touches(to_x, to_y + drop, body):
                    to_x, to_y = _go_round(run, box, to_x, to_y, stride)
            to_x = left if to_x < left else right if to_x > right else to_x
            to_y = top if to_y < top else bottom if to_y > bottom else to_y
            column = trunc(to_x * per_cell)
        hunter.x = to_x
        hunter.y = to_y
        hunter.stride_x = to_x - x
        hunter.stride_y = to_y - y
        grid[trunc(to_y * per_cell)][column] = hunter


@lru_cache(maxsize=16)
def _by_column(solids: tuple[Box, ...], body: float, per_cell: float) -> _ByColumn:
    """For each column of the grid that has any, the solids that a body in it may touch."""
    columns: _ByColumn = {}
    for box in solids:
        reach = box.grown(body + 1)
        for column in range(trunc(reach.left * per_cell), trunc(reach.right * per_cell) + 1):
            columns.setdefault(column, []).append(box)
    return columns


def _skirt(run: BloodMoonState, box: Box, hunter: CrowdMember, x: float, y: float) -> Point:
    """For one who keeps a rank: the stride that would enter an obstacle, turned along its side."""
    body, drop = run.tuning.crowd.body, run.tuning.crowd.drop
    dx, dy, (middle_x, middle_y) = x - hunter.x, y - hunter.y, box.centre
    stride, x, y = sqrt(dx * dx + dy * dy), hunter.x, hunter.y + drop
    if box.top < y < box.bottom:
        y += copysign(stride, dy if abs(dy) > abs(dx) else y - middle_y)
    elif box.left < x < box.right:
        x += copysign(stride, dx if abs(dx) > abs(dy) / 4 else x - middle_x)
    else:
        x, y = x + dx, y + dy
    x, y = box.pushed_out(x, y, body)
    return run.room.floor.confine(x, y - drop, body, drop)


def _go_round(run: BloodMoonState, box: Box, x: float, y: float, stride: float) -> Point:
    """Out of a solid, and a stride along its side toward the end that is nearer the Count."""
    tuning = run.tuning.crowd
    out_x, out_y = box.pushed_out(x, y + tuning.drop, tuning.body)
    middle_x, middle_y = box.centre
    if box.top < out_y < box.bottom:
        out_y += stride if run.count.y > middle_y else -stride
    else:
        out_x += stride if run.count.x > middle_x else -stride
    return out_x, out_y - tuning.drop
