"""What the effects of cards, boons, keepsakes and tonics do to a fight."""

from collections.abc import Callable

from rules.modes.daydream import hard_luck
from rules.modes.daydream.events import (
    HERO,
    AimSpoiled,
    CardDrawn,
    CardLeftHand,
    FoeFell,
    Gained,
    HandChanged,
    Healed,
    Hurt,
    JunkAdded,
    KeepsakeStirred,
    Reshuffled,
)
from rules.modes.daydream.measures import Cause, amount_of, holds
from rules.modes.daydream.model import Card, Kind
from rules.modes.daydream.state import MAX_HAND, Battle
from rules.modes.daydream.vocabulary import Bend, Effect, On, Per, Verb

_NO_CARD = Cause(0)


def resolve(battle: Battle, effect: Effect, cause: Cause) -> None:
    if effect.may_fail and not holds(battle, effect, cause):
        return
    amount = amount_of(battle, effect, cause) if effect.per else effect.amount
    spent = effect.uses_up and _use_up(battle, effect)
    if not effect.at_foes:
        _TO_HERO[effect.do](battle, effect, amount)
    elif effect.times == 1 and not effect.to_all:
        _affect_foe(battle, effect.do, cause.target, amount, cause)
    else:
        for _ in range(effect.times):
            for place in battle.standing if effect.to_all else (cause.target,):
                _affect_foe(battle, effect.do, place, amount, cause)
    if spent:
        fire(battle, On.SPEND)


def _use_up(battle: Battle, effect: Effect) -> int:
    """Take what the effect is made of, and return the Resonance in that."""
    if spent := battle.resonance if effect.per is Per.SPENT else effect.spend:
        give(battle, "resonance", (spent // 2 if Bend.RING_ON in battle.bent else 0) - spent)
    if effect.per is Per.GUARD:
        give(battle, "block", -battle.block)
    return spent


def fire(battle: Battle, trigger: On, cause: Cause = _NO_CARD) -> None:
    """Set off whatever waits for `trigger`. Nothing sets itself off, so every chain ends."""
    if trigger not in battle.waiting or trigger in battle.firing:
        return
    waiting, firing = battle.waiting[trigger], battle.firing
    if trigger is not On.KILL:  # Foes run out by themselves.
        battle.firing += (trigger,)
    for number, (effect, keepsake) in enumerate(waiting):
        if not battle.hero.health or (effect.may_fail and not holds(battle, effect, cause)):
            continue
        if effect.once:
            if (mark := f"{trigger} {number}") in battle.fired:
                continue
            battle.fired += (mark,)
        if keepsake:
            battle.events.append(KeepsakeStirred(keepsake))
        resolve(battle, effect, cause)
    battle.firing = firing


def resolve_own(battle: Battle, cards: list[Card], trigger: On) -> None:
    """What these cards do when they are not being played."""
    for card in cards:
        for effect in card.effects if trigger in card.triggers else ():
            if effect.on is trigger and not battle.over:
                resolve(battle, effect, _NO_CARD)


def draw(battle: Battle, count: int) -> None:
    """Draw as many of `count` as the piles and the hand allow."""
    shuffled = False
    for _ in range(min(count, MAX_HAND - len(battle.hand))):
        if not battle.draw:
            if not battle.discard:
                break
            battle.draw, battle.discard, shuffled = battle.discard, [], True
            battle.shuffle_dice.shuffle(battle.draw)
            battle.events.append(Reshuffled())
        card = battle.draw.pop()
        battle.hand.append(card)
        battle.events.append(CardDrawn(card.key))
    if shuffled:
        fire(battle, On.SHUFFLE)


def discard(battle: Battle, place: int) -> None:
    card = battle.hand.pop(place)
    battle.discard.append(card)
    battle.discarded += 1
    battle.events.append(CardLeftHand(place, faded=False))
    resolve_own(battle, [card], On.DISCARDED)
    fire(battle, On.DISCARD)


def fade(battle: Battle, place: int) -> None:
    battle.faded.append(battle.hand.pop(place))
    battle.events.append(CardLeftHand(place, faded=True))
    fire(battle, On.FADE)


def hurt_hero(battle: Battle, damage: int) -> None:
    hero, blocked = battle.hero, min(battle.block, damage)
    lost = min(hero.health, damage - blocked)
    if lost == hero.health and lost and Bend.SPARED in battle.bent and not battle.spared:
        lost, battle.spared = lost - 1, True
    battle.block -= blocked
    hero.health -= lost
    battle.events.append(Hurt(HERO, lost, blocked, hero.health, battle.block))


def hurt_foe(battle: Battle, place: int, damage: int, through_block: bool = False) -> int:
    """Returns the damage that was more than he had health for."""
    foe = battle.foes[place]
    blocked = min(foe.block, damage) if foe.block and not through_block else 0
    through = damage - blocked
    lost = through if through < foe.health else foe.health
    foe.block -= blocked
    foe.health -= lost
    battle.events.append(Hurt(place, lost, blocked, foe.health, foe.block))
    if not foe.health:
        _fell(battle, place)
    return through - lost


def _fell(battle: Battle, place: int) -> None:
    fallen = battle.foes[place]
    battle.events.append(FoeFell(place, fled=False))
    for other, foe in enumerate(battle.foes):
        if not foe.health:
            continue
        if fallen.kind.leader:
            foe.health = 0
            battle.events.append(FoeFell(other, fled=True))
        elif foe.kind.vengeful:
            give(battle, "grit", foe.kind.vengeful, other)
    for other in battle.standing if fallen.kind.bursts else ():
        if battle.foes[other].health:
            hurt_foe(battle, other, battle.scaled(fallen.kind.bursts))
    for other in battle.standing if Bend.BLUES_SPREAD in battle.bent else ():
        give(battle, "blues", fallen.blues, other)
    fire(battle, On.KILL)


def _affect_foe(battle: Battle, verb: Verb, place: int, amount: int, cause: Cause) -> None:
    foe = battle.foes[place]
    if not (foe.health and battle.hero.health):
        return
    if verb is Verb.DAMAGE and cause.by_card:
        _strike(battle, place, battle.strike(amount, cause.card, foe))
    elif verb is Verb.DAMAGE:
        if amount:
            hurt_foe(battle, place, amount)
    elif verb is Verb.STRIP:
        give(battle, "block", -foe.block, place)
    elif verb is Verb.SAP:
        give(battle, "grit", -foe.grit, place)
    else:
        give(battle, verb, amount, place)


def _strike(battle: Battle, place: int, damage: int) -> None:
    foe = battle.foes[place]
    before = foe.health
    spare = hurt_foe(battle, place, damage, Bend.PIERCE in battle.bent)
    if not foe.health:
        if spare and Bend.SPILL in battle.bent and (standing := battle.standing):
            hurt_foe(battle, standing[0], spare)
        return
    foe.lost += before - foe.health
    if (spoil := foe.intent.spoil) and 0 < battle.scaled(spoil) <= foe.lost:
        foe.move = foe.kind.first_move
        battle.events.append(AimSpoiled(place))
    if foe.kind.spikes:
        hurt_hero(battle, foe.kind.spikes)


def give(battle: Battle, what: str, amount: int, who: int = HERO) -> None:
    """Add to Block, Breath, coins or a status, or take from it."""
    if amount:
        owner = battle.foes[who] if who != HERO else battle.hero if what == "coins" else battle
        setattr(owner, what, getattr(owner, what) + amount)
        battle.events.append(Gained(who, what, amount))


def _gain(battle: Battle, effect: Effect, amount: int) -> None:
    give(battle, effect.do, amount)


def _block(battle: Battle, effect: Effect, amount: int) -> None:
    """`_gain` for the commonest gain, which is worth the short cut."""
    if amount:
        battle.block += amount
        battle.events.append(Gained(HERO, effect.do, amount))


def _heal(battle: Battle, _effect: Effect, amount: int) -> None:
    hero = battle.hero
    if amount := min(amount, hero.max_health - hero.health):
        if Bend.STOMP_STAYS in battle.bent:
            battle.lowest = battle.felt_health
        hero.health += amount
        battle.events.append(Healed(HERO, amount, hero.health))
        fire(battle, On.HEAL)


def _grow(battle: Battle, effect: Effect, amount: int) -> None:
    battle.hero.max_health += amount
    _heal(battle, effect, amount)


def _pay(battle: Battle, effect: Effect, amount: int) -> None:
    hero = battle.hero
    cushioned = effect.do is Verb.PAY and Bend.PAY_WITH_BLOCK in battle.bent
    blocked = min(battle.block, amount) if cushioned else 0
    lost = min(amount - blocked, hero.health - 1)
    if lost or blocked:
        hero.health -= lost
        battle.block -= blocked
        battle.paid += lost
        battle.bled += lost
        battle.paid_this_turn = True
        battle.events.append(Hurt(HERO, lost, blocked, hero.health, battle.block))
        fire(battle, On.PAYMENT)


def _sink(battle: Battle, effect: Effect, _amount: int) -> None:
    if mark := hard_luck.health_for_more_stomp(battle.felt_health, battle.hero.max_health):
        _pay(battle, effect, battle.hero.health - mark)


def _recoup(battle: Battle, effect: Effect, _amount: int) -> None:
    owed = max(0, min(battle.bled, battle.paid - battle.recouped))
    battle.recouped += owed
    battle.bled -= owed
    _heal(battle, effect, owed)


def _cleanse(battle: Battle, _effect: Effect, _amount: int) -> None:
    for status in ("shaken", "hushed"):
        give(battle, status, -getattr(battle, status))


def _to_hand(battle: Battle, cards: list[Card]) -> None:
    for card in cards[: MAX_HAND - len(battle.hand)]:
        battle.hand.append(card)
        battle.events.append(CardDrawn(card.key))


def _conjure(battle: Battle, effect: Effect, amount: int) -> None:
    _to_hand(battle, [battle.content.cards[effect.card]] * min(amount, MAX_HAND))


def _stow(battle: Battle, effect: Effect, amount: int) -> None:
    battle.discard += [battle.content.cards[effect.card]] * amount
    battle.events.append(JunkAdded(effect.card, amount))


def _again(battle: Battle, _effect: Effect, _amount: int) -> None:
    if battle.played and len(battle.hand) < MAX_HAND:
        _to_hand(battle, [battle.played.pop()])


def _mimic(battle: Battle, _effect: Effect, _amount: int) -> None:
    _to_hand(battle, [card for card in battle.this_turn if card.kind is Kind.ATTACK][-1:])


def _fetch(battle: Battle, _effect: Effect, _amount: int) -> None:
    if battle.draw and len(battle.hand) < MAX_HAND:
        costs = [card.cost for card in battle.draw]
        _to_hand(battle, [battle.draw.pop(costs.index(max(costs)))])


def _polish(battle: Battle, _effect: Effect, _amount: int) -> None:
    hand = [card if card.upgraded else battle.content.upgrade(card) for card in battle.hand]
    if hand != battle.hand:
        battle.hand[:] = hand
        battle.events.append(HandChanged())


def _toss(battle: Battle, _effect: Effect, _amount: int) -> None:
    for place in reversed(range(len(battle.hand))):
        if place < len(battle.hand):
            discard(battle, place)


def _purge(battle: Battle, _effect: Effect, _amount: int) -> None:
    for place in reversed(range(len(battle.hand))):
        if place < len(battle.hand) and battle.hand[place].kind is Kind.JUNK:
            fade(battle, place)


def _ask(battle: Battle, effect: Effect, amount: int) -> None:
    battle.choosing, battle.choices_left = effect.do, battle.choices_left + amount


_TO_HERO: dict[Verb, Callable[[Battle, Effect, int], None]] = {
    Verb.BLOCK: _block,
    Verb.BREATH: _gain,
    Verb.GRIT: _gain,
    Verb.RESONANCE: _gain,
    Verb.COINS: _gain,
    Verb.ECHO: _gain,
    Verb.SWAGGER: _gain,
    Verb.WINDED: _gain,
    Verb.DRAW: lambda battle, _, amount: draw(battle, amount),
    Verb.BURN: lambda battle, _, amount: hurt_hero(battle, amount),
    Verb.HEAL: _heal,
    Verb.GROW: _grow,
    Verb.PAY: _pay,
    Verb.SINK: _sink,
    Verb.RECOUP: _recoup,
    Verb.CLEANSE: _cleanse,
    Verb.CONJURE: _conjure,
    Verb.STOW: _stow,
    Verb.AGAIN: _again,
    Verb.MIMIC: _mimic,
    Verb.FETCH: _fetch,
    Verb.POLISH: _polish,
    Verb.KEEP: lambda battle, *_: setattr(battle, "keeping", True),
    Verb.TOSS: _toss,
    Verb.PURGE: _purge,
    Verb.DISCARD: _ask,
    Verb.BANISH: _ask,
    Verb.RECALL: _ask,
    Verb.BEND: lambda *_: None,  # `Battle.rewire` has seen to it.
}
