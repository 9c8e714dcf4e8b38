"""The foes' side of a fight: how they arrive, act, and choose what to do next."""

from rules.core import Dice
from rules.modes.daydream.effects import fire, give, hurt_foe, hurt_hero
from rules.modes.daydream.events import (
    FoeActed,
    FoeAnswered,
    FoeArrived,
    Healed,
    JunkAdded,
)
from rules.modes.daydream.measures import Cause
from rules.modes.daydream.model import MAX_FOES, Act, FoeKind
from rules.modes.daydream.state import Battle, Foe, wear_off
from rules.modes.daydream.tuning import Tuning
from rules.modes.daydream.vocabulary import Bend, On


def muster(kind: FoeKind, act: Act, tuning: Tuning, dice: Dice) -> Foe:
    spread = 100 + dice.between(-tuning.health_spread_percent, tuning.health_spread_percent)
    health = max(1, (kind.health * act.health * spread + 5000) // 10000)
    return Foe(kind, health, health, dice.choice(kind.openings or (kind.first_move,)))


def answer(battle: Battle, bar: int, paid: int, same_kind: bool) -> None:
    """Those who listen to the music react to the card that has just been played."""
    for place, foe in enumerate(battle.foes):
        kind = foe.kind
        if not (kind.listens and foe.health and battle.hero.health):
            continue
        if kind.feeds and not paid:
            battle.events.append(FoeAnswered(place, "feeds"))
            give(battle, "grit", kind.feeds, place)
        if kind.bored and same_kind:
            battle.events.append(FoeAnswered(place, "bored"))
            give(battle, "block", battle.scaled(kind.bored), place)
        if bar in kind.cue:
            battle.events.append(FoeAnswered(place, "cue"))
            _strike(battle, place, battle.scaled(kind.cue_damage))


def _strike(battle: Battle, place: int, damage: int) -> None:
    stopped = 0 < damage <= battle.block
    hurt_hero(battle, damage)
    if On.STRUCK in battle.waiting:
        fire(battle, On.STRUCK, Cause(place))
    if stopped:
        fire(battle, On.BLOCKED)


def take_turn(battle: Battle, threats: list[int]) -> None:
    """Each foe does what he showed. `threats` holds the damage that the player was shown."""
    for place, foe in enumerate(battle.foes):
        if foe.blues and foe.health:
            blues = foe.blues
            foe.blues -= Bend.BLUES_STAY not in battle.bent
            hurt_foe(battle, place, blues, through_block=True)
    for place, foe in enumerate(battle.foes[:]):  # One who is called in waits for the next turn.
        if foe.health and battle.hero.health:
            _act(battle, place, threats[place])


def _act(battle: Battle, place: int, threat: int) -> None:
    foe = battle.foes[place]
    move = foe.intent
    foe.block = 0
    battle.events.append(FoeActed(place, move.look if move.damage else None, move.tell))
    for _ in range(move.times if move.damage else 0):
        _strike(battle, place, threat)
        if not foe.health or not battle.hero.health:
            return
    if move.block:
        give(battle, "block", battle.scaled(move.block), place)
    give(battle, "grit", move.grit + battle.restless, place)
    if (move.shaken or move.hushed) and Bend.STEADY not in battle.bent:
        give(battle, "shaken", move.shaken)
        give(battle, "hushed", move.hushed)
    if move.winded:
        give(battle, "winded", move.winded)
    if move.steal:
        give(battle, "coins", -min(move.steal, battle.hero.coins))
    if move.rally or move.mend:
        _help_the_mob(battle, move.rally, battle.scaled(move.mend))
    if move.junk:
        battle.discard += [battle.content.cards[move.junk]] * move.copies
        battle.events.append(JunkAdded(move.junk, move.copies))
    if move.summon:
        _summon(battle, battle.content.foes[move.summon])
    _plan(battle, foe)


def _help_the_mob(battle: Battle, grit: int, health: int) -> None:
    for place in battle.standing:
        foe = battle.foes[place]
        give(battle, "grit", grit, place)
        if amount := min(health, foe.max_health - foe.health):
            foe.health += amount
            battle.events.append(Healed(place, amount, foe.health))


def _summon(battle: Battle, kind: FoeKind) -> None:
    """He takes the place of a fallen foe, or else a new one, if the line has room."""
    fallen = [place for place, foe in enumerate(battle.foes) if not foe.health]
    place = fallen[0] if fallen else len(battle.foes)
    if place < MAX_FOES:
        foe = muster(kind, battle.act, battle.content.tuning, battle.foe_dice)
        foe.grit = battle.bent.get(Bend.FOE_GRIT, 0)
        battle.foes[place : place + 1] = [foe]
        battle.events.append(FoeArrived(place))


def _plan(battle: Battle, foe: Foe) -> None:
    wear_off(foe)
    foe.lost = 0
    turns_now = not foe.wounded and 2 * foe.health < foe.max_health
    if foe.dazed:
        foe.dazed -= 1
    # A warning is always followed by what it warned of.
    elif foe.kind.wounded and turns_now and not foe.intent.tell:
        foe.wounded, foe.move = True, foe.kind.wounded
    else:
        foe.move = battle.foe_dice.choice(foe.kind.after(foe.move))
