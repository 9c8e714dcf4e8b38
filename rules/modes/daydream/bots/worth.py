"""Rules of thumb for what an effect is worth, in points of damage.

They read a card's effects, so a new card needs no change here.
"""

from collections.abc import Iterable
from math import fsum  # Unlike `sum`, it gives the same bits in every version of Python.

from rules.modes.daydream.bots.memo import once_a_row
from rules.modes.daydream.model import Card, Kind
from rules.modes.daydream.vocabulary import Bend, Effect, On, Per, Verb, When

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
    Verb.ECHO: 10.0,
    Verb.SWAGGER: 1.3,
    Verb.WINDED: -5.0,
    Verb.DAZED: 18.0,
    Verb.GROW: 4.0,
}
# For the effects that have no amount.
_FLAT_POINTS = {
    Verb.STRIP: 2.0,
    Verb.SAP: 5.0,
    Verb.SINK: -1.5,
    Verb.RECOUP: 3.5,
    Verb.CLEANSE: 1.0,
    Verb.AGAIN: 5.0,
    Verb.MIMIC: 5.0,
    Verb.FETCH: 5.0,
    Verb.POLISH: 7.0,
    Verb.KEEP: 2.0,
    Verb.TOSS: -1.0,
    Verb.PURGE: 2.0,
}
_JUNK, _JUNK_POINTS = ("trouble",), -4.5  # An effect names its card, and cannot tell its kind.
# Points a turn. A rule that matters only between fights is given its like in them.
_BENT_POINTS = {
    Bend.FREE_BAR: 5.0,
    Bend.SPARED: 5.0,
    Bend.KEEP_HAND: 1.5,
    Bend.KEEP_BLOCK: 3.5,
    Bend.BLUES_STAY: 3.5,
    Bend.QUICK_DAMAGE: 3.0,
    Bend.DEEP_SHAKEN: 3.0,
    Bend.CARD_LIMIT: -3.0,
    Bend.FOE_GRIT: -2.0,
    Bend.POOR_REST: -3.5,
    Bend.NO_COINS: -2.0,
}
_OTHER_BENDS = 2.0
_USUAL_SIZE = {
    Per.STOMP: 6.5,
    Per.RESONANCE: 2.0,
    Per.SPENT: 1.2,
    Per.BLOCK: 7.0,
    Per.PLAYED: 3.0,
    Per.BAR: 6.5,
    Per.BLUES: 2.5,
    Per.GUARD: 7.0,
    Per.THREAT: 14.0,
    Per.COST: 1.6,
    Per.LAST_COST: 1.7,
    Per.FREES: 3.0,
    Per.WAIT: 2.0,
    Per.STEP: 2.0,
    Per.PAID: 2.5,
    Per.TAKEN: 5.0,
    Per.DISCARDED: 1.5,
    Per.HAND: 3.7,
    Per.BREATH: 0.4,
    Per.JUNK: 1.0,
    Per.ALL_JUNK: 1.6,
    Per.FADED: 1.5,
    Per.GROOVES: 1.2,
    Per.FOES: 1.8,
    Per.TURN: 2.8,
    Per.REPLAYS: 0.8,
    Per.INSPIRATION: 4.0,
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
    When.NOT_FREE: 0.8,
    When.AFTER_FREE: 0.5,
    When.AFTER_ATTACK: 0.75,
    When.AFTER_SKILL: 0.65,
    When.ROSE: 0.4,
    When.ODD: 0.55,
    When.EVEN: 0.55,
    When.BREATHLESS: 0.8,
    When.EMPTY_HAND: 0.2,
    When.NO_BLOCK: 0.7,
    When.NO_ATTACKS: 0.25,
    When.JUNK: 0.35,
    When.ALONE: 0.6,
    When.BLUE: 0.5,
    When.WOUNDED: 0.5,
    When.UNHURT: 0.35,
    When.RESTING: 0.35,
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
    On.CARD: 4.5,
    On.HEAVY_CARD: 1.1,
    On.GROOVE: 0.4,
    On.JUNK: 0.5,
    On.STEP: 1.8,
    On.RISE: 0.6,
    On.DISCARD: 0.8,
    On.FADE: 0.7,
    On.HEAL: 0.5,
    On.SPEND: 0.4,
    On.BLOCKED: 0.7,
    On.SHUFFLE: 0.3,
}
_DISCARD_ODDS = 0.3  # That a card which gains by being discarded will be.
_TURNS_LEFT = 3.5  # After a Groove is played, in a fight that matters.


def effect_worth(effect: Effect) -> float:
    if effect.rule:
        return _BENT_POINTS.get(effect.rule, _OTHER_BENDS)
    amount = _usual_amount(effect)
    if effect.do in _FLAT_POINTS:
        points = _FLAT_POINTS[effect.do]
    elif effect.do is Verb.STOW or effect.card in _JUNK:
        points = _JUNK_POINTS * amount
    else:
        points = _POINTS[effect.do] * amount * effect.times * (1.4 if effect.to_all else 1)
    odds = _USUAL_ODDS[effect.when] if effect.when else 0.35 if effect.spend else 1
    if effect.bars:  # A card in hand can be steered to its bar. A Groove just waits for it.
        odds *= len(effect.bars) / 12 if effect.on else 0.15 + 0.13 * len(effect.bars)
    if effect.on is On.DISCARDED:
        odds *= _DISCARD_ODDS
    late_grit = 0.5 if effect.do is Verb.GRIT and effect.on in _TIMES_A_TURN else 1
    return points * odds * late_grit


def worth_each_turn(effects: Iterable[Effect]) -> float:
    return fsum(effect_worth(effect) * _times_a_turn(effect) for effect in effects)


def _times_a_turn(effect: Effect) -> float:
    times = _TIMES_A_TURN.get(effect.on, 0.0) if effect.on else float(effect.do is Verb.BEND)
    return min(times, 0.9) if effect.once else times


@once_a_row
def discard_worth(card: Card) -> float:
    """What discarding the card gives."""
    given = (effect_worth(each) for each in card.effects if each.on is On.DISCARDED)
    return fsum(given) / _DISCARD_ODDS


@once_a_row
def groove_worth(card: Card) -> float:
    return worth_each_turn(card.effects)


@once_a_row
def card_worth(card: Card) -> float:
    """What a card gives beyond the Breath that it takes."""
    now = fsum(effect_worth(effect) for effect in card.effects if not effect.lasts)
    # A card that can wait in hand for a free bar seldom costs what it says.
    cost = min(card.cost, 1.6) if card.stays else card.cost
    junk = 6 if card.kind is Kind.JUNK else 0
    return now + groove_worth(card) * _TURNS_LEFT - BREATH * cost - junk


@once_a_row
def reach(card: Card) -> float:
    """About the most health that the card takes from one foe."""
    blows = (each for each in card.effects if each.do in (Verb.DAMAGE, Verb.BLUES) and not each.on)
    return 1.3 * fsum(_usual_amount(each) * each.times for each in blows)


@once_a_row
def uses_resonance(card: Card) -> bool:
    return any(each.spend or each.per in (Per.SPENT, Per.RESONANCE) for each in card.effects)


def _usual_amount(effect: Effect) -> float:
    return effect.amount + (effect.each * _USUAL_SIZE[effect.per] if effect.per else 0)
