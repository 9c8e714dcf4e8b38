"""Pulling the triggers of what he holds, and carrying out the effects."""

from collections.abc import Callable, Sequence
from typing import Protocol

from rules.arena import blood, damage
from rules.arena.events import CountHurt, DashEnded
from rules.core import round_half_up, ticks
from rules.core.vectors import length
from rules.modes.blood_moon.entities import Mist
from rules.modes.blood_moon.events import Blasted, LightningLeapt, Revived
from rules.modes.blood_moon.relics import Effect, Stat, Trigger, Verb
from rules.modes.blood_moon.state import BloodMoonState

MOST_MISTS = 100


class _Spot(Protocol):
    x: float
    y: float


def fire(run: BloodMoonState, trigger: Trigger, spots: Sequence[_Spot], counter: int = 0) -> None:
    """Carry out a trigger's effects at each spot. `counter` is the bites or ticks so far."""
    for effect, rank in run.build.effects[trigger]:
        if counter % (effect.every * effect.nth) == 0:
            lucky = [s for s in spots if effect.chance == 1 or run.relic_dice.chance(effect.chance)]
            for spot in lucky[: effect.at_most]:
                _VERBS[effect.do](run, effect, effect.amount * rank, spot.x, spot.y)


def step(run: BloodMoonState) -> None:
    """The triggers that follow from time, the dash, his mist and his drinking."""
    count, effects = run.count, run.build.effects
    if count.dash_left:
        flown = run.powers.dash_length - count.dash_left
        if not flown:
            run.dashed_at = run.ticks
        fire(run, Trigger.DASHING, (count,), flown)
    elif run.events and DashEnded in map(type, run.events):
        fire(run, Trigger.DASH_END, (count,))
    if run.mists:
        for mist in run.mists:
            mist.left -= mist.left > 0
            fire(run, Trigger.MIST, (mist,), mist.left)
        run.mists = [mist for mist in run.mists if mist.left]
    if effects[Trigger.TIME]:
        fire(run, Trigger.TIME, (count,), run.ticks)
    if count.hurt_left == run.powers.mercy - 1:
        fire(run, Trigger.MERCY, (count,))
    if run.drunk_since_trigger * run.tuning.relics.drinks_a_meter >= run.plan.blood_quota:
        run.drunk_since_trigger = 0
        fire(run, Trigger.DRINK, (count,))


def answer_wounds(run: BloodMoonState) -> None:
    """After every enemy has had its turn. A mortal wound is answered too."""
    count, tuning = run.count, run.tuning.relics
    if run.events and CountHurt in map(type, run.events):
        fire(run, Trigger.HURT, (count,))
    if not count.hp and run.lives_spent < run.build.stats[Stat.LIVES]:
        run.lives_spent += 1
        count.hp = max(1, int(run.powers.max_hp * tuning.revival_health))
        count.hurt_left = tuning.revival_mercy
        run.events.append(Revived())
        fire(run, Trigger.REVIVAL, (count,))


def _blast(run: BloodMoonState, effect: Effect, amount: float, x: float, y: float) -> None:
    """Shields do not stop it."""
    radius = effect.radius
    if effect.as_bite:
        amount *= run.build.factor(Stat.BITE_DAMAGE)
        radius += run.powers.strike_reach
    damage.harm(run, damage.around(run, x, y, radius), run.empowered(amount))
    if effect.look:
        run.events.append(Blasted(effect.look, x, y, radius))


def _lightning(run: BloodMoonState, effect: Effect, amount: float, x: float, y: float) -> None:
    """To the nearest enemy, and on from each to the nearest not yet struck."""
    path, near = [(x, y)], damage.around(run, x, y, effect.radius)
    for _ in range(min(len(near), round_half_up(amount))):
        gaps = [length(enemy.x - x, enemy.y - y) for enemy in near]
        struck = near.pop(gaps.index(min(gaps)))
        damage.harm(run, (struck,), run.empowered(effect.damage))
        x, y = struck.x, struck.y
        path.append((x, y))
    if path[1:]:
        run.events.append(LightningLeapt(tuple(path)))


def _mist(run: BloodMoonState, effect: Effect, amount: float, x: float, y: float) -> None:
    if len(run.mists) < MOST_MISTS:
        run.mists.append(Mist(x, y, effect.lasts))


def _hasten_dash(run: BloodMoonState, effect: Effect, amount: float, x: float, y: float) -> None:
    count = run.count
    if not count.dash_mercy_left:
        count.dash_cooldown_left = max(0, count.dash_cooldown_left - ticks(ms=int(amount)))


_VERBS: dict[Verb, Callable[[BloodMoonState, Effect, float, float, float], None]] = {
    Verb.BLAST: _blast,
    Verb.LIGHTNING: _lightning,
    Verb.MIST: _mist,
    Verb.HASTEN_DASH: _hasten_dash,
    Verb.GATHER: lambda run, effect, amount, x, y: blood.draw_in(run, x, y, amount),
}
