"""Garlic bulbs, which are lobbed at a spot, and crosses, which fly flat until they hit."""

from rules.arena.events import ShotEnded, ShotThrown
from rules.arena.figures import Enemy, Shot
from rules.arena.kinds import Missile, Volley
from rules.arena.state import RunState
from rules.arena.wounds import hurt_count, touches_count
from rules.core import TICKS_PER_SECOND, round_half_up, ticks
from rules.core.vectors import Point, length, turned, unit

BULB_SPEED = 460
BULB_RADIUS = 19
BULB_SPLASH = 46
SHORTEST_LOB = ticks(ms=80)
CROSS_SPEED = 520
CROSS_RADIUS = 5.5
CROSS_FLIGHT = ticks(ms=2200)
CROSS_OVERSHOOT = 40  # How far past the floor's edge a cross flies.


def throw(run: RunState, enemy: Enemy, volley: Volley, target: Point, angle: float) -> None:
    dx, dy = target[0] - enemy.x, target[1] - enemy.y
    if volley.missile is Missile.BULB:
        flight = max(SHORTEST_LOB, round_half_up(length(dx, dy) / BULB_SPEED * TICKS_PER_SECOND))
        step_x, step_y = dx / flight, dy / flight
    else:
        flight, stride = CROSS_FLIGHT, CROSS_SPEED / TICKS_PER_SECOND
        across, down = turned(*unit(dx, dy), angle)
        step_x, step_y = across * stride, down * stride
    shot = Shot(
        run.next_id(), volley.missile, enemy.x, enemy.y, step_x, step_y, volley.damage, flight
    )
    run.shots.append(shot)
    run.events.append(ShotThrown(shot.id, enemy.id, shot.missile))


def step(run: RunState) -> None:
    if run.shots:
        run.shots = [shot for shot in run.shots if _flies_on(run, shot)]


def _flies_on(run: RunState, shot: Shot) -> bool:
    shot.x += shot.step_x
    shot.y += shot.step_y
    shot.age += 1
    spent = shot.age >= shot.flight
    if shot.missile is Missile.BULB:
        splashed = spent and length(run.count.x - shot.x, run.count.y - shot.y) <= BULB_SPLASH
        reached = splashed or touches_count(run, shot.x, shot.y, BULB_RADIUS)
    else:
        spent = spent or not run.hall.floor.grown(CROSS_OVERSHOOT).holds(shot.x, shot.y)
        reached = touches_count(run, shot.x, shot.y, CROSS_RADIUS)
    hit = reached and hurt_count(run, shot.damage, shot.missile.value)
    if hit or spent:
        run.events.append(ShotEnded(shot.id, shot.missile, shot.x, shot.y, hit))
    return not (hit or spent)
