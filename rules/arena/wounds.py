"""Giving and taking damage, and clearing away the dead."""

from typing import TypeVar

from rules.arena.events import CountHurt, EnemyHit, EnemyKilled
from rules.arena.figures import Action, Enemy
from rules.arena.state import RunState
from rules.core import TICKS_PER_SECOND, ticks
from rules.core.vectors import length, unit

SHOVE = ticks(ms=200)
BOSS_SHOVE_SHARE = 0.35  # Heavy enough that biting cannot hold a boss out of range.
STREAK_WINDOW = ticks(ms=900)
AIMING = ticks(ms=2200)  # A thrower keeps his distance at least this long before each attempt.

_Enemy = TypeVar("_Enemy", bound=Enemy)


def hurt_count(run: RunState, damage: int, cause: str) -> bool:
    """Wound the Count unless he is invulnerable, and say whether it landed."""
    count = run.count
    if not count.vulnerable:
        return False
    damage = min(damage, count.hp)
    count.hp -= damage
    count.hurt_left = run.powers.mercy
    run.tally.damage_taken += damage
    run.tally.last_wound = cause
    run.events.append(CountHurt(damage, count.hp, cause))
    return True


def touches_count(run: RunState, x: float, y: float, radius: float) -> bool:
    count, powers = run.count, run.powers
    return length(count.x - x, count.y + powers.drop - y) < radius + powers.radius


def wound(run: RunState, enemy: Enemy, damage: int, knockback: float = 0.0) -> None:
    """Wound an enemy. With `knockback`, a survivor is shoved straight away from the Count."""
    count, boss = run.count, enemy.breed.boss
    away_x, away_y = unit(enemy.x - count.x, enemy.y - count.y, (count.aim_x, count.aim_y))
    enemy.hp = max(0, enemy.hp - damage)
    run.events.append(EnemyHit(enemy.id, enemy.x, enemy.y, away_x, away_y, damage, boss))
    if enemy.hp and knockback:
        speed = knockback * BOSS_SHOVE_SHARE if boss else knockback
        enemy.shove_left, enemy.shove_x, enemy.shove_y = SHOVE, away_x * speed, away_y * speed
        enemy.detour = None
        _spoil_attack(enemy)


def slide(enemy: Enemy) -> None:
    """One tick of a shove, whose speed falls evenly to nothing."""
    share = (enemy.shove_left - 0.5) / SHOVE / TICKS_PER_SECOND
    enemy.x += enemy.shove_x * share
    enemy.y += enemy.shove_y * share
    enemy.shove_left -= 1


def bury(run: RunState, enemies: list[_Enemy]) -> list[_Enemy]:
    """Take the dead out of the list, count them, and return them."""
    dead = [enemy for enemy in enemies if not enemy.hp]
    if dead:
        enemies[:] = [enemy for enemy in enemies if enemy.hp]
        run.recent_kills = [when for when in run.recent_kills if run.ticks - when <= STREAK_WINDOW]
    kills = run.tally.kills
    for enemy in dead:
        breed, weapon = enemy.breed, enemy.weapon.key if enemy.weapon else None
        kills[enemy.tally_key] = kills.get(enemy.tally_key, 0) + 1
        run.recent_kills.append(run.ticks)
        streak = len(run.recent_kills)
        run.events.append(
            EnemyKilled(enemy.id, breed.key, weapon, enemy.x, enemy.y, breed.boss, streak)
        )
    return dead


def _spoil_attack(enemy: Enemy) -> None:
    if enemy.breed.steadfast or enemy.action in (Action.WARNING, Action.SWEEPING):
        return
    enemy.begin(Action.STANDING)
    if enemy.breed.volley:
        enemy.crosshair, enemy.rest_left = None, AIMING
