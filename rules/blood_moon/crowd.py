"""The crowd's chase, and how it keeps apart. This is the hot loop, written for speed.

Once a beat each hunter chooses where to be by the next. They choose nearest first, and each gives
way only to those who have already chosen, so the back of a crowd queues instead of crushing the
front. A grid with one hunter to a cell finds the neighbours, which keeps the cost linear.
"""

from math import sqrt
from operator import attrgetter

from rules.blood_moon import roles
from rules.blood_moon.figures import BEAT
from rules.blood_moon.state import HordeState
from rules.core import TICKS_PER_SECOND
from rules.night.coffin import pushed_out

SPACING = 31.0  # Between centres. It is also the side of a grid cell.
GIVE = 0.7  # The share of an overlap that a hunter steps out of in one beat.
LURE = 190.0  # Hunters this near to a summoned flock go for it instead.
RALLY = 1.6  # A bell's effect on their speed.
BODY = 10.0  # The crowd shares one body circle, so the walls are the same for all.
DROP = 7.0
_ARM_LENGTH = 60.0  # Within this a hunter may touch or swing, and needs the slower treatment.
_GAP = attrgetter("gap")


def step(run: HordeState) -> None:
    for hunter in run.crowd:
        hunter.x += hunter.step_x
        hunter.y += hunter.step_y
    if run.clock % BEAT == 0:
        _steer(run)


def _steer(run: HordeState) -> None:
    count_x, count_y, now = run.count.x, run.count.y, run.ticks
    floor, coffin = run.hall.floor, run.hall.coffin
    left, top = floor.confine(floor.left, floor.top, BODY, DROP)
    right, bottom = floor.confine(floor.right, floor.bottom, BODY, DROP)
    # The coffin is no refuge: while he stands on it they climb over.
    solid_to = 0.0 if coffin.grown(BODY).holds(count_x, count_y) else coffin.right + BODY
    lures = [(flock.x, flock.y) for flock in run.flocks if flock.left is not None]
    spacing, crowded, per_cell = SPACING, SPACING * SPACING, 1 / SPACING
    columns = int(right * per_cell) + 2
    grid: list[tuple[float, float] | None] = [None] * (columns * (int(bottom * per_cell) + 3))
    around = (0, -1, 1, *(row + each for row in (-columns, columns) for each in (-1, 0, 1)))
    seconds, per_tick = BEAT / TICKS_PER_SECOND, 1 / BEAT

    run.crowd.sort(key=_GAP)
    for hunter in run.crowd:
        x, y = hunter.x, hunter.y
        dx, dy = count_x - x, count_y - y
        gap = sqrt(dx * dx + dy * dy) + 1e-9
        stride = hunter.breed.speed * seconds
        if hunter.rallied_until > now:
            stride *= RALLY
        if gap < _ARM_LENGTH or hunter.post or hunter.rest_left or hunter.shove_left:
            hunter.gap = gap
            duty = roles.act(run, hunter, stride)
            if duty is not None and hunter.door is not None:
                hunter.step_x, hunter.step_y = (duty[0] - x) * per_tick, (duty[1] - y) * per_tick
                continue
        else:
            duty = None
        if duty is None:
            for lure_x, lure_y in lures:
                to_x, to_y = lure_x - x, lure_y - y
                if to_x * to_x + to_y * to_y < LURE * LURE:
                    dx, dy, gap = to_x, to_y, sqrt(to_x * to_x + to_y * to_y) + 1e-9
                    break
            hunter.gap = gap
            hunter.aim_x = dx = dx / gap
            hunter.aim_y = dy = dy / gap
            to_x, to_y = x + dx * stride, y + dy * stride
        else:
            to_x, to_y = duty

        if not (left <= to_x <= right and top <= to_y <= bottom):
            to_x, to_y = min(right, max(left, to_x)), min(bottom, max(top, to_y))
        cell = int(to_x * per_cell) + int(to_y * per_cell) * columns
        if not hunter.post:
            for offset in around:
                other = grid[cell + offset]
                if other is not None:
                    dx, dy = to_x - other[0], to_y - other[1]
                    square = dx * dx + dy * dy
                    if square < crowded:
                        if square < 1:  # On the very same spot: the id picks a side.
                            dx, dy, square = hunter.id % 2 * 2 - 1.0, 0.0, 1.0
                        push = (spacing / sqrt(square) - 1) * GIVE
                        to_x += dx * push
                        to_y += dy * push
            if to_x < solid_to:
                to_x, to_y = _round_coffin(run, to_x, to_y, stride)
            if not (left <= to_x <= right and top <= to_y <= bottom):
                to_x, to_y = min(right, max(left, to_x)), min(bottom, max(top, to_y))
            cell = int(to_x * per_cell) + int(to_y * per_cell) * columns
        grid[cell] = to_x, to_y
        hunter.step_x, hunter.step_y = (to_x - x) * per_tick, (to_y - y) * per_tick


def _round_coffin(run: HordeState, x: float, y: float, stride: float) -> tuple[float, float]:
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
