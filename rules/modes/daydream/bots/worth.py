"""Rules of thumb for what an effect is worth, in points of damage.

They read a card's effects and never its name, so a new card needs no change here.
"""

from collections.abc import Iterable
from functools import cache
from math import fsum  # Unlike `sum`, it gives the same bits in every version of Python.

from rules.modes.daydream.model import LASTING, Card, Effect, Keyword, Kind, On, Per, Verb, When

BREATH = 5.5

_POINTS = {
    Verb.DAMAGE: 1.0,
    Verb.BLOCK: 1.1,
    Verb.DRAW: 3.0,
    Verb.BREATH: BREATH,
    Verb.HEAL: 1.5,
    Verb.PAY: -1.3,
    Verb.BURN: -1.0,
    Verb.GRIT: 6.0,
    Verb.RESONANCE: 2.0,
    Verb.SHAKEN: 2.2,
    Verb.HUSHED: 1.8,
    Verb.BLUES: 2.0,
    Verb.CONJURE: 5.0,
    Verb.COINS: 0.3,
    Verb.DISCARD: -1.0,
    Verb.BANISH: 1.0,
    Verb.RECALL: 4.0,
}
_USUAL_SIZE = {
    Per.STOMP: 6.5,
    Per.RESONANCE: 2.0,
    Per.SPENT: 1.2,
    Per.BLOCK: 7.0,
    Per.PLAYED: 3.0,
    Per.BAR: 6.5,
    Per.BLUES: 2.5,
}
_USUAL_ODDS = {
    When.FREE: 0.6,
    When.LEAD_IN: 0.6,
    When.TURNAROUND: 0.6,
    When.FIRST: 0.6,
    When.LOW: 0.3,
    When.PAID: 0.4,
    When.SHAKEN: 0.5,
    When.ATTACKING: 0.8,
    When.FATAL: 0.4,
}
_TIMES_A_TURN = {
    On.TURN_START: 0.9,
    On.TURN_END: 1.0,
    On.FREE_BAR: 1.4,
    On.QUICK_CARD: 0.9,
    On.ATTACK: 2.0,
    On.PAYMENT: 0.6,
    On.STRUCK: 1.2,
    On.KILL: 0.5,
}
_TURNS_LEFT = 3.5  # After a Groove is played, in a fight that matters.


def effect_worth(effect: Effect) -> float:
    amount = effect.amount + (effect.each * _USUAL_SIZE[effect.per] if effect.per else 0)
    points = _POINTS[effect.do] * amount * effect.times * (1.4 if effect.to_all else 1)
    odds = _USUAL_ODDS[effect.when] if effect.when else 0.35 if effect.spend else 1
    late_grit = 0.5 if effect.do is Verb.GRIT and effect.on in _TIMES_A_TURN else 1
    return points * odds * late_grit


def worth_each_turn(effects: Iterable[Effect]) -> float:
    return fsum(effect_worth(e) * _TIMES_A_TURN[e.on] for e in effects if e.on in _TIMES_A_TURN)


@cache
def groove_worth(card: Card) -> float:
    return worth_each_turn(card.effects)


@cache
def card_worth(card: Card) -> float:
    """What a card gives beyond the Breath that it takes."""
    now = fsum(effect_worth(effect) for effect in card.effects if effect.on not in LASTING)
    # A card that can wait in hand for a free bar seldom costs what it says.
    cost = min(card.cost, 1.6) if Keyword.HOLD in card.keywords else card.cost
    junk = 6 if card.kind is Kind.JUNK else 0
    return now + groove_worth(card) * _TURNS_LEFT - BREATH * cost - junk
