"""The Count's aim, his walk, and the bat dash that is his way out of a crowd."""

from rules.arena.entities import Count
from rules.arena.events import Dashed, DashEnded
from rules.arena.state import RunState
from rules.core import TICKS_PER_SECOND
from rules.core.vectors import unit


def step(run: RunState) -> None:
    count, powers, frame, room = run.count, run.powers, run.frame, run.room
    _count_down(run)
    # After a strike that picked its own target he faces it, whatever the stick says.
    if not (count.strike_seeks and count.strike_pose_left):
        count.aim_x, count.aim_y = unit(frame.aim_x, frame.aim_y, (count.aim_x, count.aim_y))
    if not count.dash_left:
        count.move_x, count.move_y = frame.move
    if frame.dash and not count.dash_cooldown_left:
        _dash(run)
    stride = (powers.dash_speed if count.dash_left else powers.speed) / TICKS_PER_SECOND
    count.x, count.y = room.floor.confine(
        count.x + count.move_x * stride, count.y + count.move_y * stride, powers.radius, powers.drop
    )
    if room.obstacles:
        count.x, count.y = room.clear_of_obstacles(count.x, count.y, powers.radius, powers.drop)


def halt(run: RunState) -> None:
    """Leave him standing still as a man, with nothing under way."""
    count, run.ultimate_ticks = run.count, None
    run.count = Count(count.x, count.y, count.hp, count.wrath, count.aim_x, count.aim_y)


def _dash(run: RunState) -> None:
    count, powers = run.count, run.powers
    count.move_x, count.move_y = unit(count.move_x, count.move_y, (count.aim_x, count.aim_y))
    count.dash_left = powers.dash_length
    count.dash_mercy_left = powers.dash_mercy
    count.dash_cooldown_left = powers.dash_cooldown
    run.events.append(Dashed(count.x, count.y, count.move_x, count.move_y))


def _count_down(run: RunState) -> None:
    count = run.count
    if count.dash_left:
        count.dash_left -= 1
        if not count.dash_left:
            run.events.append(DashEnded(count.x, count.y))
    count.dash_cooldown_left -= count.dash_cooldown_left > 0
    count.dash_mercy_left -= count.dash_mercy_left > 0
    count.hurt_left -= count.hurt_left > 0
    count.strike_cooldown_left -= count.strike_cooldown_left > 0
    count.strike_pose_left -= count.strike_pose_left > 0
