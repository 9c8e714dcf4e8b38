"""The Priest's ward: a harmless warning circle, then an edge that sweeps out to fill it."""

from rules.arena.events import WardSwept, WardWarned
from rules.arena.figures import Action, Enemy
from rules.arena.state import RunState
from rules.arena.wounds import hurt_count
from rules.core import ticks
from rules.core.vectors import length, unit

PAUSE = ticks(ms=5400)
TRIGGER_RANGE = 470
RADIUS = 250
WARNING = ticks(ms=700)  # He covers 210 px in this time: from biting range, just enough.
SWEEP = ticks(ms=620)


def step(run: RunState, enemy: Enemy) -> bool:
    """Start or carry on a ward, and say whether it has all of the Priest's attention."""
    dx, dy = run.count.x - enemy.x, run.count.y - enemy.y
    if enemy.action is Action.SWEEPING:
        _sweep(run, enemy, length(dx, dy))
    elif enemy.action is Action.WARNING:
        if enemy.action_ticks >= WARNING:
            enemy.begin(Action.SWEEPING, SWEEP)
            run.events.append(WardSwept(enemy.id, enemy.x, enemy.y))
    elif not enemy.ward_left and length(dx, dy) <= TRIGGER_RANGE:
        enemy.aim_x, enemy.aim_y = unit(dx, dy)
        enemy.ward_spent, enemy.detour = False, None
        enemy.begin(Action.WARNING, WARNING)
        run.events.append(WardWarned(enemy.id))
    else:
        return False
    return True


def _sweep(run: RunState, enemy: Enemy, distance: float) -> None:
    left = 1 - enemy.action_progress
    enemy.ward_radius = RADIUS * (1 - left * left * left)
    if not enemy.ward_spent and enemy.ward_radius >= distance:
        enemy.ward_spent = True
        hurt_count(run, enemy.breed.damage, "ward")
    if enemy.action_ticks >= SWEEP:
        enemy.ward_left, enemy.ward_radius = PAUSE, 0.0
        enemy.begin(Action.STANDING)
