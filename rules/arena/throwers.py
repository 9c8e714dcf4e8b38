"""Farmers and ranged Captains: keep a distance, track the Count, lock, throw."""

from rules.arena import coffin, shots
from rules.arena.events import AimLocked
from rules.arena.figures import Action, Crosshair, Enemy
from rules.arena.kinds import Volley
from rules.arena.state import RunState
from rules.arena.wounds import AIMING
from rules.core import TICKS_PER_SECOND, ticks
from rules.core.vectors import clamp, length, toward, unit

TOO_NEAR = 240
TOO_FAR = 420
WALL_MARGIN = 20
CROSSHAIR_SPEED = 300  # The Count's own, so it catches him only when he turns or stops.
ON_TARGET = 34
HOLD = ticks(ms=500)
GIVE_UP = ticks(ms=4500)
LOCK = ticks(ms=260)  # The warning: time to step off the mark.
EMPTY_HAND = ticks(ms=700)


def step(run: RunState, enemy: Enemy, volley: Volley) -> None:
    enemy.empty_hand_left = max(0, enemy.empty_hand_left - 1)
    crosshair = enemy.crosshair
    if crosshair is None:
        if not enemy.shove_left:
            _keep_distance(run, enemy)
        return
    enemy.aim_x, enemy.aim_y = unit(crosshair.x - enemy.x, crosshair.y - enemy.y)
    if enemy.action is Action.TRACKING:
        enemy.aim_x, enemy.aim_y = unit(run.count.x - enemy.x, run.count.y - enemy.y)
        if not enemy.shove_left:
            _track(run, enemy, crosshair)
        return
    if enemy.action is Action.THROWING:
        _follow(run, crosshair)
    if enemy.action_ticks >= enemy.action_length:
        _throw(run, enemy, crosshair, volley)


def _keep_distance(run: RunState, enemy: Enemy) -> None:
    dx, dy = run.count.x - enemy.x, run.count.y - enemy.y
    distance = length(dx, dy)
    if distance > TOO_FAR:
        coffin.approach(run, enemy)
        return
    enemy.aim_x, enemy.aim_y = unit(dx, dy)
    enemy.detour = None
    if not enemy.rest_left:
        enemy.crosshair = Crosshair(enemy.x, enemy.y + enemy.breed.drop + enemy.breed.radius)
        enemy.begin(Action.TRACKING)
    elif distance < TOO_NEAR:
        _back_off(run, enemy)
    else:
        enemy.keep(Action.STANDING)


def _back_off(run: RunState, enemy: Enemy) -> None:
    room, stride = run.hall.floor.grown(-WALL_MARGIN), enemy.breed.speed / TICKS_PER_SECOND
    x, y = room.nearest(enemy.x - enemy.aim_x * stride, enemy.y - enemy.aim_y * stride)
    enemy.x += clamp(x - enemy.x, -stride, stride)
    enemy.y += clamp(y - enemy.y, -stride, stride)
    enemy.keep(Action.WALKING)


def _follow(run: RunState, crosshair: Crosshair) -> None:
    crosshair.x, crosshair.y = toward(
        crosshair.x, crosshair.y, run.count.x, run.count.y, CROSSHAIR_SPEED / TICKS_PER_SECOND
    )


def _track(run: RunState, enemy: Enemy, crosshair: Crosshair) -> None:
    _follow(run, crosshair)
    if length(run.count.x - crosshair.x, run.count.y - crosshair.y) > ON_TARGET:
        crosshair.held = 0
        if enemy.action_ticks >= GIVE_UP:
            _start_over(enemy)
        return
    crosshair.held += 1
    if crosshair.held >= HOLD:
        enemy.begin(Action.LOCKING, LOCK)
        run.events.append(AimLocked(enemy.id, crosshair.x, crosshair.y))


def _throw(run: RunState, enemy: Enemy, crosshair: Crosshair, volley: Volley) -> None:
    angle = volley.angles[crosshair.shots_thrown % len(volley.angles)]
    shots.throw(run, enemy, volley, (crosshair.x, crosshair.y), angle)
    crosshair.shots_thrown += 1
    enemy.empty_hand_left = EMPTY_HAND
    if crosshair.shots_thrown < len(volley.angles):
        enemy.begin(Action.THROWING, volley.gap)
    else:
        _start_over(enemy)


def _start_over(enemy: Enemy) -> None:
    enemy.crosshair, enemy.rest_left = None, AIMING
    enemy.begin(Action.STANDING)
