"""Damage to everyone in an area, from relics and bats. Shields do not stop it."""

from rules.arena.figures import Enemy
from rules.modes.blood_moon.events import Blast, Blasted
from rules.modes.blood_moon.figures import Hunter
from rules.modes.blood_moon.state import HordeState


def around(run: HordeState, x: float, y: float, radius: float) -> list[Enemy]:
    """The living, released enemies in a circle."""
    left, right, square = x - radius, x + radius, radius * radius
    return [
        enemy
        for enemy in run.everyone()
        if left < enemy.x < right
        and (enemy.x - x) * (enemy.x - x) + (enemy.y - y) * (enemy.y - y) < square
        and enemy.hp
        and enemy.door is None
    ]


def harm(run: HordeState, enemies: list[Enemy], damage: float) -> None:
    """Wound them quietly: no shove, and no event for each of what may be hundreds."""
    amount, run.harmed = run.empowered(damage), True
    for enemy in enemies:
        enemy.hp = max(0, enemy.hp - amount)
        if isinstance(enemy, Hunter):
            enemy.hurt_at = run.ticks


def blast(run: HordeState, kind: Blast, x: float, y: float, radius: float, damage: float) -> None:
    harm(run, around(run, x, y, radius), damage)
    run.events.append(Blasted(kind, x, y, radius))
