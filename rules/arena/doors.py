"""The spawner, the queue outside the doors, and the walk in."""

from rules.arena import ward
from rules.arena.events import EnemyAppeared, EnemyReleased
from rules.arena.figures import Action, Enemy
from rules.arena.kinds import Breed
from rules.arena.state import UNROLLED_CAPTAIN, RunState
from rules.arena.wounds import AIMING
from rules.core import TICKS_PER_SECOND, ticks
from rules.core.vectors import clamp, length, toward, unit

STAND = ticks(ms=150)
FADE = ticks(ms=260)
RELEASE_WITHIN = 10
SAFE_DISTANCE = 220  # No hunter appears nearer than this to the Count.
FARMER_CHANCE = 0.35
RANGED_CAPTAIN_CHANCE = 0.5


def wind_spawner(run: RunState) -> None:
    run.gate.spawn_left = ticks(ms=run.plan.spawn_interval_ms)


def summon_bosses(run: RunState) -> None:
    run.gate.bosses = ["priest"] * run.plan.priests + [UNROLLED_CAPTAIN] * run.plan.captains


def step(run: RunState) -> None:
    gate = run.gate
    gate.spawn_left = max(0, gate.spawn_left - 1)
    if not gate.spawn_left:
        wind_spawner(run)
        if len(run.enemies) + len(gate.bosses) + gate.hunters < run.plan.alive_cap:
            gate.hunters += 1
    admit_bosses(run)
    while gate.hunters and (free := _free_doors(run)):
        gate.hunters -= 1
        _admit_hunter(run, free)


def admit_bosses(run: RunState) -> None:
    """The first takes the farthest door; the rest take either of the two farthest."""
    gate = run.gate
    while gate.bosses:
        by_distance = sorted(
            range(len(run.hall.doors)), key=lambda door: -distance_to_door(run, door)
        )
        free = _free_doors(run)
        usable = [door for door in by_distance[: 2 if gate.boss_entered else 1] if door in free]
        if not usable:
            return
        key = gate.bosses.pop(0)
        gate.boss_entered = True
        breed = run.content.breeds[_roll_captain(run) if key == UNROLLED_CAPTAIN else key]
        _admit(run, breed, usable[0])


def recruit(run: RunState, breed: Breed, x: float, y: float) -> Enemy:
    """A fresh enemy of the breed, armed, and not yet in the hall."""
    weapon = run.spawn_dice.choice(breed.weapons) if breed.weapons else None
    hp = run.hp_of(breed)
    return Enemy(
        run.next_id(), breed, weapon, x, y, hp, hp, ward_left=ward.PAUSE if breed.wards else 0
    )


def walk_in(run: RunState, enemy: Enemy, door_index: int) -> None:
    door = run.hall.doors[door_index]
    if enemy.action is Action.ENTERING:
        enemy.opacity = clamp((enemy.action_ticks - STAND) / FADE, 0.0, 1.0)
        if enemy.action_ticks >= STAND + FADE:
            enemy.begin(Action.WALKING)
        return
    enemy.x, enemy.y = toward(enemy.x, enemy.y, *door.release, enemy.breed.speed / TICKS_PER_SECOND)
    left = length(door.release[0] - enemy.x, door.release[1] - enemy.y)
    lit_stretch = length(door.release[0] - door.sill[0], door.release[1] - door.sill[1])
    enemy.brightness = clamp((lit_stretch - left) / max(1, lit_stretch - RELEASE_WITHIN), 0.0, 1.0)
    if left <= RELEASE_WITHIN:
        enemy.door, enemy.brightness = None, 1.0
        enemy.rest_left = AIMING if enemy.breed.volley else 0
        run.events.append(EnemyReleased(enemy.id, enemy.breed.key, enemy.breed.boss))


def _admit_hunter(run: RunState, free: list[int]) -> None:
    dice = run.spawn_dice
    far_enough = [door for door in free if distance_to_door(run, door) >= SAFE_DISTANCE]
    if not far_enough:
        return
    door = dice.choice([door for door in far_enough if door != run.gate.last_door] or far_enough)
    if _has_room_for_thrower(run) and dice.chance(FARMER_CHANCE):
        key = "farmer"
    else:
        key = dice.choice(("pilgrim", "huntress"))
    _admit(run, run.content.breeds[key], door)


def _roll_captain(run: RunState) -> str:
    if _has_room_for_thrower(run) and run.spawn_dice.chance(RANGED_CAPTAIN_CHANCE):
        return run.spawn_dice.choice(("garlic_captain", "huntress_captain"))
    return "pilgrim_captain"


def _admit(run: RunState, breed: Breed, door_index: int) -> None:
    door = run.hall.doors[door_index]
    enemy = recruit(run, breed, *door.appear)
    enemy.aim_x, enemy.aim_y = unit(door.release[0] - enemy.x, door.release[1] - enemy.y)
    enemy.door, enemy.opacity, enemy.brightness = door_index, 0.0, 0.0
    enemy.begin(Action.ENTERING, STAND + FADE)
    run.enemies.append(enemy)
    run.gate.last_door = door_index
    run.events.append(EnemyAppeared(enemy.id, breed.key, breed.boss, door_index))


def _has_room_for_thrower(run: RunState) -> bool:
    return sum(1 for enemy in run.enemies if enemy.breed.volley) < run.plan.thrower_cap


def _free_doors(run: RunState) -> list[int]:
    busy = {enemy.door for enemy in run.enemies}
    return [door for door in range(len(run.hall.doors)) if door not in busy]


def distance_to_door(run: RunState, door: int) -> float:
    x, y = run.hall.doors[door].appear
    return length(x - run.count.x, y - run.count.y)
