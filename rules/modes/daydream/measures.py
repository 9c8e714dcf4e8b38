"""What an effect reads off a fight: whether it happens, and how large it is."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from rules.modes.daydream.model import Card, Kind
from rules.modes.daydream.state import Battle
from rules.modes.daydream.twelve_bar import BARS, TURNAROUND, after, before
from rules.modes.daydream.vocabulary import Effect, Per, When


@dataclass(slots=True)
class Cause:
    """Where an effect comes from. Only a card's own damage counts Grit, Hushed and Shaken."""

    target: int
    bar: int | None = None
    by_card: bool = False
    card: Card | None = None  # The one being played, whose effect this need not be.


def holds(battle: Battle, effect: Effect, cause: Cause) -> bool:
    """Whether the effect's condition is met, and its Resonance is there to spend."""
    if effect.spend > battle.resonance or (effect.bars and cause.bar not in effect.bars):
        return False
    return effect.when is None or _CONDITIONS[effect.when](battle, cause)


def amount_of(battle: Battle, effect: Effect, cause: Cause) -> int:
    if effect.per is None:
        return effect.amount
    return effect.amount + effect.each * _MEASURES[effect.per](battle, cause)


def _follows(battle: Battle, kind: Kind) -> bool:
    return (last := battle.last_card) is not None and last.kind is kind


def _junk(cards: Iterable[Card]) -> int:
    return sum([card.kind is Kind.JUNK for card in cards])


def _wait(battle: Battle, _cause: Cause) -> int:
    bar, free = battle.hero.bar or 0, battle.chorus.free
    return min(((each - bar) % BARS for each in free), default=0) if bar else 0


def _threat(battle: Battle, cause: Cause) -> int:
    foe = battle.foes[cause.target]
    return battle.threat(foe) * foe.intent.times


def _replays(battle: Battle, cause: Cause) -> int:
    return sum([card.name == cause.card.name for card in battle.setlist]) if cause.card else 0


_CONDITIONS: dict[When, Callable[[Battle, Cause], bool]] = {
    When.FREE: lambda battle, cause: cause.bar in battle.chorus.free,
    When.NOT_FREE: lambda battle, cause: cause.bar not in battle.chorus.free,
    When.LEAD_IN: lambda battle, cause: (
        battle.next_is_free if cause.bar is None else after(cause.bar) in battle.chorus.free
    ),
    When.AFTER_FREE: lambda battle, cause: (
        cause.bar is not None and before(cause.bar) in battle.chorus.free
    ),
    When.TURNAROUND: lambda _, cause: cause.bar in TURNAROUND,
    When.FIRST: lambda battle, _: battle.cards_this_turn == 0,
    When.AFTER_ATTACK: lambda battle, _: _follows(battle, Kind.ATTACK),
    When.AFTER_SKILL: lambda battle, _: _follows(battle, Kind.SKILL),
    When.NO_ATTACKS: lambda battle, _: all(c.kind is not Kind.ATTACK for c in battle.this_turn),
    When.LOW: lambda battle, _: battle.low,
    When.PAID: lambda battle, _: battle.paid_this_turn,
    When.ROSE: lambda battle, _: battle.stomp > battle.first_stomp,
    When.ODD: lambda battle, _: battle.stomp % 2 == 1,
    When.EVEN: lambda battle, _: battle.stomp % 2 == 0,
    When.BREATHLESS: lambda battle, _: not battle.breath,
    When.EMPTY_HAND: lambda battle, _: not battle.hand,
    When.NO_BLOCK: lambda battle, _: not battle.block,
    When.JUNK: lambda battle, _: _junk(battle.hand) > 0,
    When.ALONE: lambda battle, _: len(battle.standing) == 1,
    When.SHAKEN: lambda battle, cause: battle.foes[cause.target].shaken > 0,
    When.BLUE: lambda battle, cause: battle.foes[cause.target].blues > 0,
    When.ATTACKING: lambda battle, cause: battle.foes[cause.target].intent.damage > 0,
    When.RESTING: lambda battle, cause: not battle.foes[cause.target].intent.damage,
    When.FATAL: lambda battle, cause: battle.foes[cause.target].health == 0,
    When.WOUNDED: lambda battle, cause: (
        2 * battle.foes[cause.target].health <= battle.foes[cause.target].max_health
    ),
    When.UNHURT: lambda battle, cause: (
        battle.foes[cause.target].health == battle.foes[cause.target].max_health
    ),
}

_MEASURES: dict[Per, Callable[[Battle, Cause], int]] = {
    Per.STOMP: lambda battle, _: battle.stomp,
    Per.RESONANCE: lambda battle, _: battle.resonance,
    Per.SPENT: lambda battle, _: battle.resonance,
    Per.BLOCK: lambda battle, _: battle.block,
    Per.GUARD: lambda battle, _: battle.block,
    Per.PLAYED: lambda battle, _: battle.cards_this_turn,
    Per.BAR: lambda _, cause: cause.bar or 0,
    Per.BLUES: lambda battle, cause: battle.foes[cause.target].blues,
    Per.THREAT: _threat,
    Per.COST: lambda _, cause: cause.card.cost if cause.card else 0,
    Per.LAST_COST: lambda battle, _: battle.last_card.cost if battle.last_card else 0,
    Per.FREES: lambda battle, _: battle.frees,
    Per.WAIT: _wait,
    Per.STEP: lambda battle, _: battle.steps,
    Per.PAID: lambda battle, _: battle.paid,
    Per.TAKEN: lambda battle, _: battle.taken,
    Per.DISCARDED: lambda battle, _: battle.discarded,
    Per.HAND: lambda battle, _: len(battle.hand),
    Per.BREATH: lambda battle, _: battle.breath,
    Per.JUNK: lambda battle, _: _junk(battle.hand),
    Per.ALL_JUNK: lambda battle, _: _junk(
        (*battle.hand, *battle.draw, *battle.discard, *battle.played, *battle.faded)
    ),
    Per.FADED: lambda battle, _: len(battle.faded),
    Per.GROOVES: lambda battle, _: len(battle.grooves),
    Per.FOES: lambda battle, _: len(battle.standing),
    Per.TURN: lambda battle, _: battle.turn,
    Per.REPLAYS: _replays,
    Per.INSPIRATION: lambda battle, _: battle.hero.inspiration,
}
