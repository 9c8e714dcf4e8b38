"""Hunters with a spike, a pitchfork or a torch: walk up, stop, swing."""

from rules.arena import damage, walking
from rules.arena.breeds import Behaviour
from rules.arena.entities import Action, Enemy
from rules.arena.events import SwingStarted
from rules.arena.state import RunState
from rules.core.vectors import length, unit


class Swing(Behaviour):
    needs = "weapons"

    def act(self, run: RunState, enemy: Enemy) -> bool:
        dx, dy, weapon = run.count.x - enemy.x, run.count.y - enemy.y, enemy.weapon
        assert weapon is not None
        distance = length(dx, dy)
        if enemy.action is Action.SWINGING:
            if enemy.action_ticks == weapon.hit_delay and distance <= enemy.blow_radius:
                damage.attack(run, enemy, weapon.key)
            if enemy.action_ticks < enemy.action_length:
                return True
        if enemy.shove_left:
            enemy.keep(Action.STANDING)
        elif distance > enemy.reach:
            walking.approach(run, enemy)
        else:
            enemy.aim_x, enemy.aim_y = unit(dx, dy)
            enemy.keep(Action.STANDING)
            if not enemy.rest_left:
                enemy.begin(Action.SWINGING, 2 * weapon.motion)
                enemy.rest_left, enemy.detour = weapon.period, None
                run.events.append(SwingStarted(enemy.id, weapon.key))
        return True
