"""Hunters with a spike, a pitchfork or a torch: walk up, stop, swing."""

from rules.arena import coffin
from rules.arena.events import SwingStarted
from rules.arena.figures import Action, Enemy
from rules.arena.kinds import Weapon
from rules.arena.state import RunState
from rules.arena.wounds import hurt_count
from rules.core.vectors import length, unit

LUNGE = 1.35  # A blow carries this far past the range, so one small step back does not dodge it.


def step(run: RunState, enemy: Enemy, weapon: Weapon) -> None:
    dx, dy = run.count.x - enemy.x, run.count.y - enemy.y
    distance = length(dx, dy)
    if enemy.action is Action.SWINGING:
        if enemy.action_ticks == weapon.hit_delay and distance <= enemy.reach * LUNGE:
            hurt_count(run, enemy.breed.damage, weapon.key)
        if enemy.action_ticks < enemy.action_length:
            return
    if enemy.shove_left:
        enemy.keep(Action.STANDING)
    elif distance > enemy.reach:
        coffin.approach(run, enemy)
    else:
        enemy.aim_x, enemy.aim_y = unit(dx, dy)
        enemy.keep(Action.STANDING)
        if not enemy.rest_left:
            enemy.begin(Action.SWINGING, 2 * weapon.motion)
            enemy.rest_left, enemy.detour = weapon.period, None
            run.events.append(SwingStarted(enemy.id, weapon.key))
