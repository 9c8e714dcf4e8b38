"""The one path for damage, to the Count and to his enemies, and the clearing away of the dead."""

from collections.abc import Iterable
from math import sqrt

from rules.arena.entities import Action, Enemy
from rules.arena.events import CountHurt, EnemyHit, EnemyKilled
from rules.arena.state import RunState
from rules.core import TICKS_PER_SECOND, round_half_up
from rules.core.vectors import unit

SUNBEAM = "sunbeam"  # The cause of a wound that burns him if it is his last.
STRIKE, ULTIMATE = "strike", "ultimate"  # The sources of damage that every vampire has.


def scaled(run: RunState, damage: int, boss: bool = False) -> int:
    """What an attack costs on this night and difficulty."""
    plan, difficulty = run.plan, run.difficulty
    if boss:
        return round_half_up(damage * plan.boss_damage * difficulty.boss_damage)
    return round_half_up(damage * plan.damage * difficulty.damage)


def attack(run: RunState, enemy: Enemy, cause: str) -> None:
    """An enemy's touch, blow or ward reaches the Count."""
    if run.count.vulnerable:
        hurt_count(run, scaled(run, enemy.breed.damage, enemy.breed.boss), cause)


def hurt_count(run: RunState, damage: int, cause: str) -> bool:
    """Wound him by an amount that is already `scaled`, and say whether it landed."""
    count = run.count
    if not count.vulnerable:
        return False
    count.hurt_left = run.powers.mercy
    run.events.append(CountHurt(drain_count(run, damage, cause), count.hp, cause))
    return True


def drain_count(run: RunState, damage: int, cause: str) -> int:
    """Take his health, with no mercy before or after, and return how much went."""
    damage = min(damage, run.count.hp)
    run.count.hp -= damage
    run.tally.damage_taken += damage
    run.tally.last_wound = cause
    return damage


def touches_count(run: RunState, x: float, y: float, radius: float) -> bool:
    count, powers = run.count, run.powers
    dx, dy = count.x - x, count.y + powers.drop - y
    return sqrt(dx * dx + dy * dy) < radius + powers.radius


def harm(run: RunState, enemies: Iterable[Enemy], damage: int, source: str = STRIKE) -> None:
    """Wound them quietly: no shove, and no event for each of what may be hundreds.

    The source is credited with the health that they really lose.
    """
    dealt, now, shown = 0, run.ticks, run.shows_damage and source != STRIKE
    for enemy in enemies:
        before = enemy.hp
        enemy.lose(damage, now)
        dealt += before - enemy.hp
        if not enemy.hp:
            run.unburied = True
        if shown and before > enemy.hp:
            run.harmed.append((enemy.x, enemy.y, before - enemy.hp if enemy.hp else damage))
    if dealt:
        run.tally.dealt[source] = run.tally.dealt.get(source, 0) + dealt


def wound(run: RunState, enemy: Enemy, damage: int) -> None:
    """Bite an enemy. A survivor is shoved straight away from the Count."""
    count, boss, strike = run.count, enemy.breed.boss, run.tuning.strike
    away_x, away_y = unit(enemy.x - count.x, enemy.y - count.y, (count.aim_x, count.aim_y))
    harm(run, (enemy,), damage)
    run.events.append(EnemyHit(enemy.id, enemy.x, enemy.y, away_x, away_y, damage, boss))
    if enemy.hp and (knockback := run.powers.knockback):
        speed = knockback * strike.boss_shove if boss else knockback
        enemy.shove_left, enemy.detour = strike.shove, None
        enemy.shove_x, enemy.shove_y = away_x * speed, away_y * speed
        _spoil_attack(enemy)


def slide(run: RunState, enemy: Enemy) -> None:
    """One tick of a shove, whose speed falls evenly to nothing."""
    share = (enemy.shove_left - 0.5) / run.tuning.strike.shove / TICKS_PER_SECOND
    enemy.x += enemy.shove_x * share
    enemy.y += enemy.shove_y * share
    enemy.shove_left -= 1


def around(run: RunState, x: float, y: float, radius: float) -> list[Enemy]:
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


def bury(run: RunState) -> list[Enemy]:
    """Take the dead out of the room, count them, and return them."""
    if not run.unburied:
        return []
    run.unburied, dead = False, [enemy for enemy in run.everyone() if not enemy.hp]
    for enemies in run.enemy_lists():
        enemies[:] = [enemy for enemy in enemies if enemy.hp]
    kills, since = run.tally.kills, run.ticks - run.tuning.strike.streak
    run.recent_kills = [when for when in run.recent_kills if when >= since]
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
    if volley := enemy.breed.volley:
        enemy.crosshair, enemy.rest_left = None, volley.rest
