"""The shapes in which an effect does harm. Shields and obstacles stop none of them."""

from math import tau

from rules.arena.bots import nearest
from rules.arena.damage import around, harm
from rules.core import round_half_up
from rules.core.vectors import Point, heading, length, turned, unit
from rules.modes.blood_moon import spirits
from rules.modes.blood_moon.events import Beamed, Blasted, Conjured, LightningLeapt, Swept
from rules.modes.blood_moon.relics import Aim, Effect, Stat, Verb
from rules.modes.blood_moon.state import BloodMoonState

_FRONT_RANK = 12  # The crowd is sorted nearest first, so the nearest is among this many.


def damage_of(run: BloodMoonState, effect: Effect) -> int:
    """What one hit of an armed effect does now."""
    amount = effect.damage if effect.do in (Verb.LIGHTNING, Verb.CONJURE) else effect.amount
    if effect.as_bite:  # A slow, heavy strike sets off fewer of them, so each is heavier too.
        heft = run.vampire.powers.strike_damage / run.tuning.relics.plain_strike
        amount *= run.build.factor(Stat.BITE_DAMAGE) * heft
    return run.empowered(amount)


def blast(run: BloodMoonState, effect: Effect, source: str, x: float, y: float) -> None:
    radius = effect.radius + (run.powers.strike_reach if effect.as_bite else 0)
    for spot in _spots(run, effect, effect.count, x, y):
        harm(run, around(run, *spot, radius), damage_of(run, effect), source)
        if effect.look:
            run.events.append(Blasted(effect.look, *spot, radius))


def lightning(run: BloodMoonState, effect: Effect, source: str, x: float, y: float) -> None:
    """To the nearest enemy, and on from each to the nearest not yet struck."""
    near, damage = around(run, x, y, effect.radius), damage_of(run, effect)
    for _ in range(effect.count):
        path = [(x, y)]
        for _ in range(min(len(near), round_half_up(effect.amount))):
            at_x, at_y = path[-1]
            gaps = [length(enemy.x - at_x, enemy.y - at_y) for enemy in near]
            struck = near.pop(gaps.index(min(gaps)))
            harm(run, (struck,), damage, source)
            path.append((struck.x, struck.y))
        if path[1:]:
            run.events.append(LightningLeapt(tuple(path), effect.look))


def beam(run: BloodMoonState, effect: Effect, source: str, x: float, y: float) -> None:
    near, width = around(run, x, y, effect.radius), effect.width
    for aim_x, aim_y in _aims(run, effect, effect.count, x, y):
        hit = [
            enemy
            for enemy in near
            if -width < (enemy.x - x) * aim_y - (enemy.y - y) * aim_x < width
            and (enemy.x - x) * aim_x + (enemy.y - y) * aim_y > 0
        ]
        harm(run, hit, damage_of(run, effect), source)
        run.events.append(Beamed(effect.look, x, y, aim_x, aim_y, effect.radius, width))


def sweep(run: BloodMoonState, effect: Effect, source: str, x: float, y: float) -> None:
    near, (cosine, _) = around(run, x, y, effect.radius), heading(effect.arc)
    for aim_x, aim_y in _aims(run, effect, effect.count, x, y):
        hit = [
            e
            for e in near
            if (e.x - x) * aim_x + (e.y - y) * aim_y >= length(e.x - x, e.y - y) * cosine
        ]
        harm(run, hit, damage_of(run, effect), source)
        run.events.append(Swept(effect.look, x, y, aim_x, aim_y, effect.radius, effect.arc))


def conjure(run: BloodMoonState, effect: Effect, source: str, x: float, y: float) -> None:
    assert effect.spirit is not None
    count = min(round_half_up(effect.amount), spirits.MOST - len(run.spirits))
    if spots := _spots(run, effect, count, x, y):
        aims = _aims(run, effect, len(spots), x, y)
        spirits.release(run, effect.spirit, source, damage_of(run, effect), spots, aims)
        run.events.append(Conjured(effect.spirit.key, *spots[0]))


def _spots(run: BloodMoonState, effect: Effect, count: int, x: float, y: float) -> list[Point]:
    if not effect.on_hunters_within:
        return [(x, y)] * count
    near = around(run, x, y, effect.on_hunters_within)
    return [(enemy.x, enemy.y) for enemy in run.relic_dice.sample(near, count)]


def _aims(run: BloodMoonState, effect: Effect, count: int, x: float, y: float) -> list[Point]:
    him = run.count
    aim = (him.move_x, him.move_y) if him.dash_left else (him.aim_x, him.aim_y)
    if effect.aim is Aim.BEHIND:
        aim = -aim[0], -aim[1]
    elif effect.aim is Aim.TURNING:
        aim = heading(effect.turn * (run.ticks // effect.every))
    elif effect.aim is Aim.NEAREST:
        front = (e for e in (*run.enemies, *run.crowd[:_FRONT_RANK]) if e.hp and e.released)
        if prey := nearest(front, x, y):
            aim = prey.x - x, prey.y - y
    aim = unit(*aim)
    if effect.fan:
        return [turned(*aim, effect.fan * (n - (count - 1) / 2)) for n in range(count)]
    return [turned(*aim, tau * n / count) for n in range(count)]
