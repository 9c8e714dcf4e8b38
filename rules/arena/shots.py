"""Garlic bulbs, which are lobbed at a spot, and crosses, which fly flat into anything."""

from rules.arena.breeds import Missile
from rules.arena.damage import hurt_count, touches_count
from rules.arena.entities import Enemy, Shot
from rules.arena.events import ShotEnded, ShotThrown
from rules.arena.state import RunState
from rules.core import TICKS_PER_SECOND, round_half_up
from rules.core.vectors import Point, length, turned, unit


def throw(
    run: RunState, enemy: Enemy, missile: Missile, damage: int, target: Point, angle: float = 0
) -> None:
    """`damage` is already scaled, as a shot keeps it."""
    dx, dy, tuning = target[0] - enemy.x, target[1] - enemy.y, run.tuning.shots
    if missile is Missile.BULB:
        flight = round_half_up(length(dx, dy) / tuning.bulb_speed * TICKS_PER_SECOND)
        flight = max(tuning.shortest_lob, flight)
        step_x, step_y = dx / flight, dy / flight
    else:
        flight, stride = tuning.cross_flight, tuning.cross_speed / TICKS_PER_SECOND
        across, down = turned(*unit(dx, dy), angle)
        step_x, step_y = across * stride, down * stride
    shot = Shot(run.next_id(), missile, enemy.x, enemy.y, step_x, step_y, damage, flight)
    run.shots.append(shot)
    run.events.append(ShotThrown(shot.id, enemy.id, missile))


def step(run: RunState) -> None:
    if run.shots:
        run.shots = [shot for shot in run.shots if _flies_on(run, shot)]


def _flies_on(run: RunState, shot: Shot) -> bool:
    x = shot.x = shot.x + shot.step_x
    y = shot.y = shot.y + shot.step_y
    shot.age += 1
    spent, tuning = shot.age >= shot.flight, run.tuning.shots
    if shot.missile is Missile.BULB:
        splashed = spent and length(run.count.x - x, run.count.y - y) <= tuning.bulb_splash
        reached = splashed or touches_count(run, x, y, tuning.bulb_radius)
    else:
        floor = run.room.floor
        spent = spent or not (floor.holds(x, y) or floor.grown(tuning.cross_overshoot).holds(x, y))
        spent = spent or any(box.holds(x, y) for box in run.room.obstacles)
        reached = touches_count(run, x, y, tuning.cross_radius)
    hit = reached and hurt_count(run, shot.damage, shot.missile.value)
    if hit or spent:
        run.events.append(ShotEnded(shot.id, shot.missile, x, y, hit))
    return not (hit or spent)
