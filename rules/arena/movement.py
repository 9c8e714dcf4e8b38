"""The Count's aim, his walk, and the bat dash that is his way out of a crowd."""

from rules.arena.events import Dashed, DashEnded
from rules.arena.figures import Count
from rules.arena.state import RunState
from rules.core import TICKS_PER_SECOND, InputFrame
from rules.core.vectors import unit


def step(run: RunState, frame: InputFrame) -> None:
    count, powers = run.count, run.powers
    _count_down(run)
    # After a strike that picked its own target he faces it, whatever the stick says.
    if not (count.strike_seeks and count.strike_pose_left):
        count.aim_x, count.aim_y = unit(frame.aim_x, frame.aim_y, (count.aim_x, count.aim_y))
    if not count.is_bat:
        count.move_x, count.move_y = frame.move
    if frame.dash and not count.dash_cooldown_left:
        _dash(run)
    stride = (powers.dash_speed if count.is_bat else powers.speed) / TICKS_PER_SECOND
    count.x, count.y = run.hall.floor.confine(
        count.x + count.move_x * stride, count.y + count.move_y * stride, powers.radius, powers.drop
    )


def halt(count: Count) -> Count:
    """The same Count standing still as a man, with nothing under way."""
    return Count(count.x, count.y, count.hp, count.wrath, count.aim_x, count.aim_y)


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
    count.dash_cooldown_left = max(0, count.dash_cooldown_left - 1)
    count.dash_mercy_left = max(0, count.dash_mercy_left - 1)
    count.hurt_left = max(0, count.hurt_left - 1)
    count.strike_cooldown_left = max(0, count.strike_cooldown_left - 1)
    count.strike_pose_left = max(0, count.strike_pose_left - 1)
