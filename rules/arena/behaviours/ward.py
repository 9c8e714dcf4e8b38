"""The Priest's ward: a harmless warning circle, then an edge that sweeps out to fill it."""

from rules.arena import damage
from rules.arena.breeds import Behaviour
from rules.arena.entities import Action, Enemy
from rules.arena.events import WardSwept, WardWarned
from rules.arena.state import RunState
from rules.arena.units import Period, Pixels
from rules.core.vectors import length, unit


class Ward(Behaviour):
    pause: Period
    trigger_range: Pixels
    radius: Pixels
    warning: Period
    sweep: Period

    def prepare(self, enemy: Enemy) -> None:
        enemy.ward_left = self.pause

    def act(self, run: RunState, enemy: Enemy) -> bool:
        dx, dy = run.count.x - enemy.x, run.count.y - enemy.y
        if enemy.action is Action.SWEEPING:
            self._sweep(run, enemy, length(dx, dy))
        elif enemy.action is Action.WARNING:
            if enemy.action_ticks >= self.warning:
                enemy.begin(Action.SWEEPING, self.sweep)
                run.events.append(WardSwept(enemy.id, enemy.x, enemy.y))
        elif not enemy.ward_left and length(dx, dy) <= self.trigger_range:
            enemy.aim_x, enemy.aim_y = unit(dx, dy)
            enemy.ward_spent, enemy.detour = False, None
            enemy.begin(Action.WARNING, self.warning)
            run.events.append(WardWarned(enemy.id))
        else:
            return False
        return True

    def _sweep(self, run: RunState, enemy: Enemy, distance: float) -> None:
        left = 1 - enemy.action_progress
        enemy.ward_radius = self.radius * (1 - left * left * left)
        if not enemy.ward_spent and enemy.ward_radius >= distance:
            enemy.ward_spent = True
            damage.attack(run, enemy, "ward")
        if enemy.action_ticks >= self.sweep:
            enemy.ward_left, enemy.ward_radius = self.pause, 0.0
            enemy.begin(Action.STANDING)
