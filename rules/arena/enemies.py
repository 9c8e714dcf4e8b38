"""Each enemy's turn: the mechanics of its breed, then the walls, then its touch."""

from rules.arena import coffin, doors, melee, throwers, ward, wounds
from rules.arena.figures import Enemy
from rules.arena.state import RunState


def step(run: RunState) -> None:
    for enemy in run.enemies:
        take_turn(run, enemy)


def take_turn(run: RunState, enemy: Enemy) -> None:
    enemy.action_ticks += 1
    if enemy.rest_left:
        enemy.rest_left -= 1
    if enemy.ward_left:
        enemy.ward_left -= 1
    if enemy.door is None:
        _act(run, enemy)
    else:
        doors.walk_in(run, enemy, enemy.door)


def _act(run: RunState, enemy: Enemy) -> None:
    breed = enemy.breed
    if not (breed.wards and ward.step(run, enemy)):
        if breed.volley:
            throwers.step(run, enemy, breed.volley)
        elif enemy.weapon:
            melee.step(run, enemy, enemy.weapon)
    if enemy.shove_left:
        wounds.slide(enemy)
    coffin.collide(run, enemy)
    if wounds.touches_count(run, enemy.x, enemy.y + breed.drop, breed.radius):
        wounds.hurt_count(run, breed.damage, "touch")
