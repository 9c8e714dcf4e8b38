"""The crowd's chase, and how it keeps apart. This is the hot loop, written for speed.

The crowd moves once a beat, a whole stride at a time, and the view spreads each stride over the
beat. Hunters move nearest first, and each gives way only to those who have already moved, so the
back of a crowd queues instead of crushing the front. A grid with one hunter to a cell supplies at
most four neighbours, which keeps the cost linear however tightly they pack.
"""

from math import sqrt, trunc  # `trunc` is `int`, at less cost.
from operator import attrgetter

from rules.arena.coffin import pushed_out
from rules.core import TICKS_PER_SECOND
from rules.core.vectors import Point
from rules.modes.blood_moon import roles
from rules.modes.blood_moon.figures import BEAT, Hunter
from rules.modes.blood_moon.state import HordeState

SPACING = 36.0  # Nearer than this they push apart. It is also the side of a grid cell.
INERTIA = 0.55  # The share of its last stride that a hunter keeps. Without it a crowd trembles.
LURE = 190.0  # Hunters this near to a summoned flock go for it instead.
RALLY = 1.6  # A bell's effect on their speed.
BODY = 10.0  # The crowd shares one body circle, so the walls are the same for all.
DROP = 7.0
_ARM_LENGTH = 60.0  # Within this a hunter may touch or swing, and needs the slower treatment.
_GAP = attrgetter("gap")


def step(run: HordeState) -> None:
    if run.clock % BEAT == 0 and run.crowd:
        _move(run)


def _move(run: HordeState) -> None:
    count_x, count_y, now = run.count.x, run.count.y, run.ticks
    floor, coffin = run.hall.floor, run.hall.coffin
    left, top = floor.confine(floor.left, floor.top, BODY, DROP)
    right, bottom = floor.confine(floor.right, floor.bottom, BODY, DROP)
    # The coffin is no refuge: while he stands on it they climb over.
    solid_to = left if coffin.grown(BODY).holds(count_x, count_y) else coffin.right + BODY
    lures = [(flock.x, flock.y) for flock in run.flocks if flock.left is not None]
    spacing, crowded, per_cell, inertia = SPACING, SPACING * SPACING, 1 / SPACING, INERTIA
    columns = int(right * per_cell) + 2
    grid: list[Hunter | None] = [None] * (columns * (int(bottom * per_cell) + 2))
    seconds = BEAT / TICKS_PER_SECOND

    run.crowd.sort(key=_GAP)
    for hunter in run.crowd:
        x = hunter.x
        y = hunter.y
        dx = count_x - x
        dy = count_y - y
        hunter.gap = gap = sqrt(dx * dx + dy * dy) + 1e-9
        stride = hunter.breed.speed * seconds
        if hunter.rallied_until > now:
            stride *= RALLY
        if gap < _ARM_LENGTH or hunter.post or hunter.rest_left or hunter.shove_left:
            exact = hunter.post or hunter.shove_left
            if duty := roles.act(run, hunter, stride):
                if exact:  # An entrant, a rank or a shove gives way to nobody.
                    _place(run, hunter, duty)
                    if hunter.door is None:
                        grid[int(hunter.x * per_cell) + int(hunter.y * per_cell) * columns] = hunter
                    continue
                stride = 0.0
        if lures and stride:
            for lure_x, lure_y in lures:
                to_x, to_y = lure_x - x, lure_y - y
                if to_x * to_x + to_y * to_y < LURE * LURE:
                    dx, dy = to_x, to_y
                    hunter.gap = gap = sqrt(dx * dx + dy * dy) + 1e-9
                    break
        hunter.aim_x = aim_x = dx / gap
        to_x = x + aim_x * stride
        to_y = y + dy / gap * stride

        cell = trunc(x * per_cell - 0.5) + trunc(y * per_cell - 0.5) * columns
        below = cell + columns
        for other in (grid[cell], grid[cell + 1], grid[below], grid[below + 1]):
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
        if not (solid_to <= to_x <= right and top <= to_y <= bottom):
            if to_x < solid_to and solid_to > left:
                to_x, to_y = _round_coffin(run, to_x, to_y, stride)
            to_x = left if to_x < left else right if to_x > right else to_x
            to_y = top if to_y < top else bottom if to_y > bottom else to_y
        hunter.x = to_x
        hunter.y = to_y
        hunter.stride_x = to_x - x
        hunter.stride_y = to_y - y
        grid[trunc(to_x * per_cell) + trunc(to_y * per_cell) * columns] = hunter


def _place(run: HordeState, hunter: Hunter, at: Point) -> None:
    x, y = at if hunter.door is not None else run.hall.floor.confine(*at, BODY, DROP)
    hunter.stride_x, hunter.stride_y = x - hunter.x, y - hunter.y
    hunter.x, hunter.y = x, y


def _round_coffin(run: HordeState, x: float, y: float, stride: float) -> Point:
    """Out of the coffin, and a stride along its side toward the end that is nearer the Count."""
    coffin = run.hall.coffin
    if not coffin.touches(x, y + DROP, BODY):
        return x, y
    out_x, out_y = pushed_out(coffin, x, y + DROP, BODY)
    middle_x, middle_y = coffin.centre
    if coffin.top < out_y < coffin.bottom:
        out_y += stride if run.count.y > middle_y else -stride
    else:
        out_x += stride if run.count.x > middle_x else -stride
    return out_x, out_y - DROP
