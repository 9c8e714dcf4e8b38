"""The spawner, the queue outside the doors, and the walk in."""

from rules.arena.breeds import Breed
from rules.arena.content import STEADY_SPAWN, Spawn
from rules.arena.entities import Action, Enemy
from rules.arena.events import EnemyAppeared, EnemyReleased
from rules.arena.state import RunState
from rules.core import TICKS_PER_SECOND, round_half_up, ticks
from rules.core.vectors import clamp, length, toward, unit


def wind_spawner(run: RunState) -> None:
    run.gate.spawn_left = ticks(ms=run.plan.spawn_interval_ms)


def run_spawner(run: RunState) -> None:
    gate = run.gate
    gate.spawn_left -= gate.spawn_left > 0
    if not gate.spawn_left:
        wind_spawner(run)
        if len(run.enemies) + len(gate.bosses) + gate.hunters < run.plan.alive_cap:
            gate.hunters += 1


def admit_bosses(run: RunState) -> None:
    """The first takes the farthest door; the rest take either of the two farthest."""
    gate = run.gate
    while gate.bosses and (free := _free_doors(run)):
        by_distance = sorted(
            range(len(run.room.doors)), key=lambda door: -distance_to_door(run, door)
        )
        usable = [door for door in by_distance[: 2 if gate.boss_entered else 1] if door in free]
        if not usable:
            return
        gate.boss_entered = True
        _admit(run, run.content.spawns[gate.bosses.pop(0)], usable[0])


def admit_hunters(run: RunState) -> None:
    gate = run.gate
    while gate.hunters and (free := _free_doors(run)):
        gate.hunters -= 1
        if far := far_enough(run, free):
            door = run.spawn_dice.choice([door for door in far if door != gate.last_door] or far)
            _admit(run, run.content.spawns[STEADY_SPAWN], door)


def full_health(run: RunState, breed: Breed) -> int:
    return max(1, round_half_up(breed.hp * run.plan.health * run.difficulty.health))


def recruit(run: RunState, breed: Breed, x: float, y: float) -> Enemy:
    """A fresh enemy of the breed, armed, and not yet in the room."""
    weapon = run.spawn_dice.choice(breed.weapons) if breed.weapons else None
    hp = full_health(run, breed)
    enemy = Enemy(run.next_id(), breed, weapon, x, y, hp, hp)
    for behaviour in filter(None, (*breed.behaviours, breed.special)):
        behaviour.prepare(enemy)
    return enemy


def walk_in(run: RunState, enemy: Enemy, door_index: int) -> None:
    door, tuning, breed = run.room.doors[door_index], run.tuning.doors, enemy.breed
    if enemy.action is Action.ENTERING:
        enemy.opacity = clamp((enemy.action_ticks - tuning.stand) / tuning.fade, 0.0, 1.0)
        if enemy.action_ticks >= tuning.stand + tuning.fade:
            enemy.begin(Action.WALKING)
        return
    enemy.x, enemy.y = toward(enemy.x, enemy.y, *door.release, breed.speed / TICKS_PER_SECOND)
    left = length(door.release[0] - enemy.x, door.release[1] - enemy.y)
    lit = length(door.release[0] - door.sill[0], door.release[1] - door.sill[1])
    enemy.brightness = clamp((lit - left) / max(1, lit - tuning.release_within), 0.0, 1.0)
    if left <= tuning.release_within:
        enemy.door, enemy.brightness = None, 1.0
        enemy.rest_left = breed.volley.rest if breed.volley else 0
        run.events.append(EnemyReleased(enemy.id, breed.key, breed.boss))


def far_enough(run: RunState, doors: list[int]) -> list[int]:
    """Those of the doors at which nobody would appear on top of him."""
    return [door for door in doors if distance_to_door(run, door) >= run.tuning.doors.safe_distance]


def distance_to_door(run: RunState, door: int) -> float:
    x, y = run.room.doors[door].appear
    return length(x - run.count.x, y - run.count.y)


def _roll(run: RunState, spawn: Spawn) -> Breed:
    """First whether a thrower comes, and then which breed. A sure thing takes no roll."""
    dice, weights = run.spawn_dice, run.plan.weights
    breeds = [each for each in run.content.breeds.values() if each.spawn == spawn.key]
    breeds = [each for each in breeds if weights[each.key]] or breeds[:1]
    throwers = [each for each in breeds if each.volley]
    has_room = sum(1 for enemy in run.enemies if enemy.breed.volley) < run.plan.thrower_cap
    throws = throwers and has_room and dice.chance(spawn.thrower_chance)
    breeds = throwers if throws else [each for each in breeds if not each.volley] or throwers
    odds = [weights[each.key] for each in breeds]
    return dice.weighted(breeds, odds) if breeds[1:] else breeds[0]


def _admit(run: RunState, spawn: Spawn, door_index: int) -> None:
    door, breed = run.room.doors[door_index], _roll(run, spawn)
    enemy = recruit(run, breed, *door.appear)
    enemy.aim_x, enemy.aim_y = unit(door.release[0] - enemy.x, door.release[1] - enemy.y)
    enemy.door, enemy.opacity, enemy.brightness = door_index, 0.0, 0.0
    enemy.begin(Action.ENTERING, run.tuning.doors.stand + run.tuning.doors.fade)
    run.enemies.append(enemy)
    run.gate.last_door = door_index
    run.events.append(EnemyAppeared(enemy.id, breed.key, breed.boss, door_index))


def _free_doors(run: RunState) -> list[int]:
    busy = {enemy.door for enemy in run.enemies}
    return [door for door in range(len(run.room.doors)) if door not in busy]
