"""Each enemy's turn: the behaviours of its breed, then the walls, then its touch."""

from rules.arena import damage, doors, walking
from rules.arena.state import RunState


def step(run: RunState) -> None:
    for enemy in run.enemies:
        breed = enemy.breed
        busy = breed.special and enemy.door is None and breed.special.act(run, enemy)
        enemy.action_ticks += 1
        if busy:
            continue
        if enemy.rest_left:
            enemy.rest_left -= 1
        if enemy.ward_left:
            enemy.ward_left -= 1
        if enemy.door is not None:
            doors.walk_in(run, enemy, enemy.door)
            continue
        for behaviour in breed.behaviours:
            if behaviour.act(run, enemy):
                break
        if enemy.shove_left:
            damage.slide(run, enemy)
        walking.collide(run, enemy)
        if damage.touches_count(run, enemy.x, enemy.y + breed.drop, breed.radius):
            damage.attack(run, enemy, "touch")
