"""The way round a room's obstacles, for whoever steers the Count: a bot, or a tap on the floor."""

from rules.arena.room import Box
from rules.arena.state import RunState
from rules.core.vectors import Point, length

_CORE = 0.7  # Of his radius. A box grown by this lies within the rounded shape that stops him.
_CLEARANCE = 6  # Left at a corner, and more than one tick's walk, so that he turns there.


def next_stop(run: RunState, goal: Point) -> Point:
    """Where to head for now: the goal, or a corner of the first obstacle in the way."""
    room, radius, drop = run.room, run.powers.radius, run.powers.drop
    if not room.obstacles:
        return goal
    goal = room.clear_of_obstacles(*goal, radius, drop)
    start, end = (run.count.x, run.count.y + drop), (goal[0], goal[1] + drop)
    left, right = sorted((start[0], end[0]))
    in_the_way = [
        box
        for box in room.obstacles
        if box.left - radius < right
        and left < box.right + radius
        and _crosses(box.grown(radius * _CORE), start, end)
    ]
    if not in_the_way:
        return goal
    box = min(in_the_way, key=lambda each: _gap(each.centre, start))
    core, ring = box.grown(radius * _CORE), box.grown(radius + _CLEARANCE)
    corners = [(x, y) for x in (ring.left, ring.right) for y in (ring.top, ring.bottom)]
    corners = [each for each in corners if room.floor.grown(-radius).holds(*each)]
    last = [each for each in corners if not _crosses(core, each, end)]
    ways = [
        (_gap(start, first) + _gap(first, second) + _gap(second, end), first)
        for first in corners
        if _gap(start, first) > _CLEARANCE and not _crosses(core, start, first)
        for second in last
        if not _crosses(core, first, second)
    ]
    _, (x, y) = min(ways, default=(0.0, end))
    return x, y - drop


def _crosses(box: Box, start: Point, end: Point) -> bool:
    return box.met_at(*start, end[0] - start[0], end[1] - start[1]) is not None


def _gap(one: Point, other: Point) -> float:
    return length(one[0] - other[0], one[1] - other[1])
