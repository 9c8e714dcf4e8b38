"""The bite: one press, one strike, at everyone in a wedge before the Count."""

from collections.abc import Iterable

from rules.arena.events import Struck
from rules.arena.figures import Enemy
from rules.arena.kinds import FRAME
from rules.arena.state import RunState
from rules.core import InputFrame, ticks
from rules.core.vectors import heading, length, unit

BUFFER = ticks(ms=120)  # A press this near the end of the cooldown is kept, not lost.
POSE = ticks(ms=400)


def step(run: RunState, frame: InputFrame) -> list[Enemy] | None:
    """Whom he bites on this tick, which is nobody on a miss; None if he does not strike."""
    count = run.count
    if (frame.strike or frame.strike_nearest) and count.strike_cooldown_left <= BUFFER:
        count.strike_queued, count.strike_seeks = True, frame.strike_nearest
    if count.strike_queued and not count.strike_cooldown_left:
        return _strike(run, frame)
    return None


def within_reach(run: RunState, enemies: Iterable[Enemy]) -> list[tuple[float, Enemy]]:
    """The released enemies that a bite could reach, each with its distance."""
    x, y, reach = run.count.x, run.count.y, run.powers.strike_reach
    return [
        (distance, enemy)
        for enemy in enemies
        if enemy.door is None
        and (distance := length(enemy.x - x, enemy.y - y)) <= reach + enemy.breed.scale * FRAME / 2
    ]


def _strike(run: RunState, frame: InputFrame) -> list[Enemy]:
    count, powers = run.count, run.powers
    near = within_reach(run, run.everyone())
    aim = unit(frame.aim_x, frame.aim_y, (count.aim_x, count.aim_y))
    if count.strike_seeks and near:
        _, nearest = min(near, key=lambda pair: pair[0])
        aim = unit(nearest.x - count.x, nearest.y - count.y, aim)
    count.aim_x, count.aim_y = aim
    count.strike_queued = False
    count.strike_cooldown_left, count.strike_pose_left = powers.strike_cooldown, POSE

    cosine, _ = heading(powers.strike_arc)
    victims = [
        enemy
        for distance, enemy in near
        if (enemy.x - count.x) * aim[0] + (enemy.y - count.y) * aim[1] >= distance * cosine
    ]
    run.events.append(Struck(count.x, count.y, *aim, len(victims)))
    return victims
