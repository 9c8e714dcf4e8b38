"""The bite: one press, one strike, at everyone in a wedge before the Count."""

from rules.arena.breeds import FRAME, LARGEST_SCALE
from rules.arena.entities import Enemy
from rules.arena.events import Struck
from rules.arena.state import RunState
from rules.core.vectors import heading, length, unit


def victims(run: RunState) -> list[Enemy] | None:
    """Whom he bites on this tick, which is nobody on a miss; None if he does not strike."""
    count, frame = run.count, run.frame
    pressed = frame.strike or frame.strike_nearest
    if pressed and count.strike_cooldown_left <= run.tuning.strike.buffer:
        count.strike_queued, count.strike_seeks = True, frame.strike_nearest
    return _strike(run) if count.strike_queued and not count.strike_cooldown_left else None


def _strike(run: RunState) -> list[Enemy]:
    count, powers = run.count, run.powers
    x, y, reach = count.x, count.y, powers.strike_reach
    beyond = reach + LARGEST_SCALE * FRAME / 2 + 1  # Spares most of a crowd the square root.
    near = [
        (distance, enemy)
        for enemy in run.everyone()
        if -beyond < enemy.x - x < beyond
        and enemy.door is None
        and (distance := length(enemy.x - x, enemy.y - y)) <= reach + enemy.breed.scale * FRAME / 2
    ]
    aim = unit(run.frame.aim_x, run.frame.aim_y, (count.aim_x, count.aim_y))
    if count.strike_seeks and near:
        _, nearest = min(near, key=lambda pair: pair[0])
        aim = unit(nearest.x - x, nearest.y - y, aim)
    count.aim_x, count.aim_y = aim
    count.strike_queued, count.strike_cooldown_left = False, powers.strike_cooldown
    count.strike_pose_left = run.tuning.strike.pose

    (cosine, _), width = heading(powers.strike_arc), powers.strike_width
    bitten = [
        enemy
        for distance, enemy in near
        if (along := (enemy.x - x) * aim[0] + (enemy.y - y) * aim[1]) >= distance * cosine
        or (along > 0 and abs((enemy.x - x) * aim[1] - (enemy.y - y) * aim[0]) < width)
    ]
    run.events.append(Struck(x, y, *aim, len(bitten)))
    return bitten
