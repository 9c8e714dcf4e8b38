"""The hero's side of a fight: which moves are legal, and what each sets in motion."""

from collections.abc import Callable

from rules.modes.daydream import mob
from rules.modes.daydream.effects import Cause, draw, fire, resolve
from rules.modes.daydream.events import CardDrawn, CardLeftHand, CardPlayed, TurnBegan, TurnEnded
from rules.modes.daydream.model import MAX_FOES, Card, Effect, Keyword, Kind, On, Verb
from rules.modes.daydream.moves import END_TURN, Action, Move
from rules.modes.daydream.state import MAX_HAND, Battle
from rules.modes.daydream.twelve_bar import after

_PLAYS = [[Move(Action.PLAY, i, foe) for foe in range(MAX_FOES)] for i in range(MAX_HAND)]


def begin(battle: Battle) -> None:
    battle.shuffle_dice.shuffle(battle.draw)
    battle.draw.sort(key=lambda card: Keyword.OPENER in card.keywords)
    _begin_turn(battle)


def legal_moves(battle: Battle) -> list[Move]:
    if battle.choosing:
        return [Move(Action.CHOOSE, index) for index in range(len(options(battle)))]
    moves, standing, free = [], battle.standing, battle.next_is_free
    for plays, card in zip(_PLAYS, battle.hand, strict=False):
        if free or card.cost <= battle.breath:
            moves += [plays[foe] for foe in standing] if card.targeted else plays[:1]
    moves.append(END_TURN)
    return moves


def is_legal(battle: Battle, move: Move) -> bool:
    """The same as `move in legal_moves(battle)`, without making the list."""
    if battle.choosing or move.action is not Action.PLAY:
        return move in legal_moves(battle) if battle.choosing else move == END_TURN
    if not 0 <= move.index < len(battle.hand):
        return False
    card = battle.hand[move.index]
    in_reach = move.target in battle.standing if card.targeted else move.target == 0
    return in_reach and battle.price(card) <= battle.breath


def options(battle: Battle) -> list[Card]:
    """The cards that the player is being asked to choose among."""
    if battle.choosing is Verb.RECALL:
        return battle.discard if len(battle.hand) < MAX_HAND else []
    return battle.hand


def make(battle: Battle, move: Move) -> None:
    """Make a move that is known to be legal."""
    if move.action is Action.PLAY:
        play_card(battle, move.index, move.target)
    elif move.action is Action.CHOOSE:
        _choose(battle, move.index)
    else:
        _end_turn(battle)


def play_card(
    battle: Battle,
    place: int,
    target: int,
    resolve: Callable[[Battle, Effect, Cause], None] = resolve,
) -> None:
    """A preview passes its own `resolve`, to watch each effect go by."""
    hero, free = battle.hero, battle.next_is_free
    card = battle.hand.pop(place)
    cause, paid = Cause(target, hero.bar, True), battle.price(card)
    battle.breath -= paid
    battle.events.append(CardPlayed(card.key, place, hero.bar, free, card.cost, paid))
    if hero.bar is not None:
        hero.bar = after(hero.bar)
    if card.kind is Kind.GROOVE:
        battle.grooves.append(card)
    elif Keyword.FADE in card.keywords:
        battle.faded.append(card)
    else:
        battle.played.append(card)
    promises = False
    for effect in card.effects:
        if effect.on is None and hero.health:
            resolve(battle, effect, cause)
        promises = promises or effect.on is On.NEXT_TURN
    if promises:
        battle.promised.append(card)
    if battle.grooves or battle.boons:
        if free:
            fire(battle, On.FREE_BAR)
        if not card.cost:
            fire(battle, On.QUICK_CARD)
        if card.kind is Kind.ATTACK:
            fire(battle, On.ATTACK)
    battle.cards_this_turn += 1
    _drop_an_empty_choice(battle)


def _choose(battle: Battle, index: int) -> None:
    card = options(battle).pop(index)
    if battle.choosing is Verb.RECALL:
        battle.hand.append(card)
        battle.events.append(CardDrawn(card.key))
    else:
        banished = battle.choosing is Verb.BANISH
        (battle.faded if banished else battle.discard).append(card)
        battle.events.append(CardLeftHand(index, banished))
    battle.choices_left -= 1
    _drop_an_empty_choice(battle)


def _drop_an_empty_choice(battle: Battle) -> None:
    if battle.choosing and not (battle.choices_left and options(battle)):
        battle.choosing, battle.choices_left = None, 0


def _end_turn(battle: Battle) -> None:
    # Fixed now, so that nothing which happens below can make a blow differ from its intent.
    threats = [battle.threat(foe) for foe in battle.foes]
    fire(battle, On.TURN_END)
    _resolve_all(battle, battle.hand[:], On.HELD)
    battle.discard += battle.played
    hand, battle.hand, battle.played = battle.hand, [], []
    for card in hand:
        (battle.hand if Keyword.HOLD in card.keywords else battle.discard).append(card)
    battle.shaken, battle.hushed = max(0, battle.shaken - 1), max(0, battle.hushed - 1)
    battle.events.append(TurnEnded())
    if not battle.over:
        mob.take_turn(battle, threats)
    if not battle.over:
        _begin_turn(battle)


def _begin_turn(battle: Battle) -> None:
    battle.turn += 1
    battle.breath, battle.block = battle.hero.breath_per_turn, 0
    battle.cards_this_turn, battle.paid_this_turn = 0, False
    battle.events.append(TurnBegan(battle.turn))
    draw(battle, battle.hero.cards_per_turn)
    if battle.turn == 1:
        fire(battle, On.FIGHT_START)
    promised, battle.promised = battle.promised, []
    _resolve_all(battle, promised, On.NEXT_TURN)
    fire(battle, On.TURN_START)


def _resolve_all(battle: Battle, cards: list[Card], trigger: On) -> None:
    for card in cards:
        for effect in card.effects:
            if effect.on is trigger and not battle.over:
                resolve(battle, effect, Cause(0))
