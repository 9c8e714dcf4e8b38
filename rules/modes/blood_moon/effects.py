"""Pulling the triggers of what he holds, and carrying out the effects."""

from collections.abc import Callable, Sequence
from typing import Protocol

from rules.arena import blood
from rules.arena.events import CountHurt, DashEnded
from rules.core import ticks
from rules.modes.blood_moon import attacks, hazards
from rules.modes.blood_moon.entities import Mist
from rules.modes.blood_moon.events import Revived
from rules.modes.blood_moon.relics import Effect, Stat, Trigger, Verb
from rules.modes.blood_moon.state import BloodMoonState

MOST_MISTS = 100


class _Spot(Protocol):
    x: float
    y: float


def fire(run: BloodMoonState, trigger: Trigger, spots: Sequence[_Spot], counter: int = 0) -> None:
    """Carry out a trigger's effects at each spot. `counter` is the bites or ticks so far."""
    for effect, source in run.build.effects[trigger]:
        if counter % (effect.every * effect.nth) == 0:
            lucky = [s for s in spots if effect.chance == 1 or run.relic_dice.chance(effect.chance)]
            for spot in lucky[: effect.at_most]:
                _VERBS[effect.do](run, effect, source, spot.x, spot.y)


def step(run: BloodMoonState) -> None:
    """The triggers that follow from time, the dash, his mist and his drinking."""
    count, effects = run.count, run.build.effects
    if count.dash_left:
        flown = run.powers.dash_length - count.dash_left
        if not flown:
            run.dashed_at = run.ticks
            fire(run, Trigger.DASH, (count,))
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


def _mist(run: BloodMoonState, effect: Effect, source: str, x: float, y: float) -> None:
    if len(run.mists) < MOST_MISTS:
        run.mists.append(Mist(x, y, effect.lasts))


def _hasten_dash(run: BloodMoonState, effect: Effect, source: str, x: float, y: float) -> None:
    count = run.count
    if not count.dash_mercy_left:
        count.dash_cooldown_left = max(0, count.dash_cooldown_left - ticks(ms=int(effect.amount)))


def _hazard(run: BloodMoonState, effect: Effect, source: str, x: float, y: float) -> None:
    assert effect.hazard is not None
    for _ in range(min(hazards.MOST, int(effect.amount))):
        hazards.lay_near(run, effect.hazard, x, y, effect.radius)


_VERBS: dict[Verb, Callable[[BloodMoonState, Effect, str, float, float], None]] = {
    Verb.BLAST: attacks.blast,
    Verb.LIGHTNING: attacks.lightning,
    Verb.BEAM: attacks.beam,
    Verb.SWEEP: attacks.sweep,
    Verb.CONJURE: attacks.conjure,
    Verb.MIST: _mist,
    Verb.HASTEN_DASH: _hasten_dash,
    Verb.GATHER: lambda run, effect, source, x, y: blood.draw_in(run, x, y, effect.amount),
    Verb.HAZARD: _hazard,
}
