"""What the effects of cards, Grooves and boons do to a fight."""

from collections.abc import Callable
from typing import NamedTuple

from rules.modes.daydream import hard_luck
from rules.modes.daydream.events import (
    HERO,
    AimSpoiled,
    CardDrawn,
    FoeFell,
    Gained,
    Healed,
    Hurt,
    Reshuffled,
)
from rules.modes.daydream.model import AT_FOES, Effect, On, Per, Verb, When
from rules.modes.daydream.state import MAX_HAND, Battle, blow
from rules.modes.daydream.twelve_bar import TURNAROUND, after


class Cause(NamedTuple):
    """Where an effect comes from. Only a card's own damage counts Grit, Hushed and Shaken."""

    target: int
    bar: int | None = None
    by_card: bool = False


def holds(battle: Battle, effect: Effect, cause: Cause) -> bool:
    """Whether the effect's condition is met, and its Resonance is there to spend."""
    if effect.spend > battle.resonance:
        return False
    return effect.when is None or _CONDITIONS[effect.when](battle, cause)


def amount_of(battle: Battle, effect: Effect, cause: Cause) -> int:
    if effect.per is None:
        return effect.amount
    return effect.amount + effect.each * _MEASURES[effect.per](battle, cause)


def resolve(battle: Battle, effect: Effect, cause: Cause) -> None:
    if (effect.when or effect.spend) and not holds(battle, effect, cause):
        return
    amount = amount_of(battle, effect, cause)
    if spent := battle.resonance if effect.per is Per.SPENT else effect.spend:
        battle.resonance -= spent
        battle.events.append(Gained(HERO, "resonance", -spent))
    if effect.do not in AT_FOES:
        _TO_HERO[effect.do](battle, effect, amount)
        return
    for _ in range(effect.times):
        for place in battle.standing if effect.to_all else (cause.target,):
            if battle.foes[place].health and battle.hero.health:
                _affect_foe(battle, effect.do, place, amount, cause.by_card)


def fire(battle: Battle, trigger: On, target: int = 0) -> None:
    """Set off the boons and Grooves that wait for `trigger`."""
    for sources in (battle.boons, battle.grooves):
        for source in sources:
            for effect in source.effects:
                if effect.on is trigger and battle.hero.health:
                    resolve(battle, effect, Cause(target))


def draw(battle: Battle, count: int) -> None:
    """Draw as many of `count` as the piles and the hand allow."""
    for _ in range(min(count, MAX_HAND - len(battle.hand))):
        if not battle.draw:
            if not battle.discard:
                return
            battle.draw, battle.discard = battle.discard, []
            battle.shuffle_dice.shuffle(battle.draw)
            battle.events.append(Reshuffled())
        card = battle.draw.pop()
        battle.hand.append(card)
        battle.events.append(CardDrawn(card.key))


def hurt_hero(battle: Battle, damage: int) -> None:
    hero, blocked = battle.hero, min(battle.block, damage)
    lost = min(hero.health, damage - blocked)
    battle.block -= blocked
    hero.health -= lost
    battle.events.append(Hurt(HERO, lost, blocked, hero.health, battle.block))


def hurt_foe(battle: Battle, place: int, damage: int, *, through_block: bool = False) -> None:
    foe = battle.foes[place]
    blocked = 0 if through_block else min(foe.block, damage)
    lost = min(foe.health, damage - blocked)
    foe.block -= blocked
    foe.health -= lost
    battle.events.append(Hurt(place, lost, blocked, foe.health, foe.block))
    if not foe.health:
        _fell(battle, place)


def _fell(battle: Battle, place: int) -> None:
    battle.events.append(FoeFell(place, fled=False))
    for other in battle.standing:
        foe = battle.foes[other]
        if battle.foes[place].kind.leader:
            foe.health = 0
            battle.events.append(FoeFell(other, fled=True))
        elif foe.kind.vengeful:
            foe.grit += foe.kind.vengeful
            battle.events.append(Gained(other, "grit", foe.kind.vengeful))
    fire(battle, On.KILL)


def _affect_foe(battle: Battle, verb: Verb, place: int, amount: int, by_card: bool) -> None:
    foe = battle.foes[place]
    if verb is not Verb.DAMAGE:
        setattr(foe, verb, getattr(foe, verb) + amount)
        battle.events.append(Gained(place, verb, amount))
    elif not by_card:
        hurt_foe(battle, place, amount)
    else:
        before = foe.health
        hurt_foe(battle, place, blow(amount + battle.grit, battle.hushed, foe.shaken))
        if not foe.health:
            return
        foe.lost += before - foe.health
        if 0 < battle.scaled(foe.intent.spoil) <= foe.lost:
            foe.move = foe.kind.first_move
            battle.events.append(AimSpoiled(place))
        if foe.kind.spikes:
            hurt_hero(battle, foe.kind.spikes)


def _gain(battle: Battle, effect: Effect, amount: int) -> None:
    owner = battle.hero if effect.do is Verb.COINS else battle
    setattr(owner, effect.do, getattr(owner, effect.do) + amount)
    battle.events.append(Gained(HERO, effect.do, amount))


def _heal(battle: Battle, _effect: Effect, amount: int) -> None:
    hero = battle.hero
    if amount := min(amount, hero.max_health - hero.health):
        hero.health += amount
        battle.events.append(Healed(HERO, amount, hero.health))


def _pay(battle: Battle, _effect: Effect, amount: int) -> None:
    hero = battle.hero
    if amount := min(amount, hero.health - 1):
        hero.health -= amount
        battle.paid_this_turn = True
        battle.events.append(Hurt(HERO, amount, 0, hero.health, battle.block))
        fire(battle, On.PAYMENT)


def _conjure(battle: Battle, effect: Effect, amount: int) -> None:
    card = battle.content.cards[effect.card]
    for _ in range(min(amount, MAX_HAND - len(battle.hand))):
        battle.hand.append(card)
        battle.events.append(CardDrawn(card.key))


def _ask(battle: Battle, effect: Effect, amount: int) -> None:
    battle.choosing, battle.choices_left = effect.do, amount


_TO_HERO: dict[Verb, Callable[[Battle, Effect, int], None]] = {
    Verb.BLOCK: _gain,
    Verb.BREATH: _gain,
    Verb.GRIT: _gain,
    Verb.RESONANCE: _gain,
    Verb.COINS: _gain,
    Verb.DRAW: lambda battle, _, amount: draw(battle, amount),
    Verb.BURN: lambda battle, _, amount: hurt_hero(battle, amount),
    Verb.HEAL: _heal,
    Verb.PAY: _pay,
    Verb.CONJURE: _conjure,
    Verb.DISCARD: _ask,
    Verb.BANISH: _ask,
    Verb.RECALL: _ask,
}

_CONDITIONS: dict[When, Callable[[Battle, Cause], bool]] = {
    When.FREE: lambda battle, cause: cause.bar in battle.chorus.free,
    When.LEAD_IN: lambda battle, cause: (
        cause.bar is not None and after(cause.bar) in battle.chorus.free
    ),
    When.TURNAROUND: lambda _, cause: cause.bar in TURNAROUND,
    When.FIRST: lambda battle, _: battle.cards_this_turn == 0,
    When.LOW: lambda battle, _: 2 * battle.hero.health <= battle.hero.max_health,
    When.PAID: lambda battle, _: battle.paid_this_turn,
    When.SHAKEN: lambda battle, cause: battle.foes[cause.target].shaken > 0,
    When.ATTACKING: lambda battle, cause: battle.foes[cause.target].intent.damage > 0,
    When.FATAL: lambda battle, cause: battle.foes[cause.target].health == 0,
}

_MEASURES: dict[Per, Callable[[Battle, Cause], int]] = {
    Per.STOMP: lambda battle, _: hard_luck.stomp(battle.hero.health, battle.hero.max_health),
    Per.RESONANCE: lambda battle, _: battle.resonance,
    Per.SPENT: lambda battle, _: battle.resonance,
    Per.BLOCK: lambda battle, _: battle.block,
    Per.PLAYED: lambda battle, _: battle.cards_this_turn,
    Per.BAR: lambda _, cause: cause.bar or 0,
    Per.BLUES: lambda battle, cause: battle.foes[cause.target].blues,
}
