"""The hero's side of a fight: which moves are legal, and what each sets in motion."""

from collections.abc import Callable
from functools import cache
from operator import attrgetter

from rules.modes.daydream import mob
from rules.modes.daydream.effects import discard, draw, fade, fire, resolve, resolve_own
from rules.modes.daydream.events import CardDrawn, CardPlayed, TonicDrunk, TurnBegan, TurnEnded
from rules.modes.daydream.measures import Cause
from rules.modes.daydream.model import MAX_FOES, Card, Keyword, Kind
from rules.modes.daydream.moves import END_TURN, Action, Move, move_at
from rules.modes.daydream.state import MAX_HAND, Battle, wear_off
from rules.modes.daydream.twelve_bar import after
from rules.modes.daydream.vocabulary import Bend, Effect, On, Verb

Resolve = Callable[[Battle, Effect, Cause], None]

HEAVY = 2  # Breath: the least that a heavy card costs.

PLAYS = [[Move(Action.PLAY, i, foe) for foe in range(MAX_FOES)] for i in range(MAX_HAND)]
_OPENS = attrgetter("opens")
_ON_KIND = {Kind.ATTACK: On.ATTACK, Kind.GROOVE: On.GROOVE, Kind.JUNK: On.JUNK}


def begin(battle: Battle) -> None:
    battle.shuffle_dice.shuffle(battle.draw)
    battle.draw.sort(key=_OPENS)
    for foe in battle.foes:
        foe.grit += battle.bent.get(Bend.FOE_GRIT, 0)
    _begin_turn(battle)


def legal_moves(battle: Battle) -> list[Move]:
    if battle.choosing:
        return [move_at(Action.CHOOSE, index) for index in range(len(options(battle)))]
    moves, standing, most = [], None, battle.costliest
    for place, card in enumerate(battle.hand):
        if card.cost > most:
            continue
        if card.targeted:
            standing = standing or battle.standing
            for foe in standing:
                moves.append(PLAYS[place][foe])
        else:
            moves.append(PLAYS[place][0])
    if battle.hero.tonics:
        moves += [move_at(Action.DRINK, place) for place in range(len(battle.hero.tonics))]
    moves.append(END_TURN)
    return moves


def is_legal(battle: Battle, move: Move) -> bool:
    """The same as `move in legal_moves(battle)`, without making the list."""
    if battle.choosing or move.action is not Action.PLAY:
        return (move is END_TURN and not battle.choosing) or move in legal_moves(battle)
    if not 0 <= move.index < len(battle.hand):
        return False
    card, target = battle.hand[move.index], move.target
    if card.cost > battle.costliest:
        return False
    if card.targeted:
        return 0 <= target < len(battle.foes) and battle.foes[target].health > 0
    return target == 0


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
        choose(battle, move.index)
    elif move.action is Action.DRINK:
        drink(battle, move.index)
    else:
        _end_turn(battle)


def play_card(battle: Battle, place: int, target: int, resolve: Resolve = resolve) -> None:
    """A preview passes its own `resolve`, to watch each effect go by."""
    hero, last, card = battle.hero, battle.last_card, battle.hand.pop(place)
    bar = hero.bar
    free, beat = bar in battle.chorus.free, bar or battle.beat
    cause, paid = Cause(target, bar, True, card), 0 if free else card.cost
    stomp = battle.stomp if On.RISE in battle.waiting else None
    battle.breath -= paid
    battle.events.append(CardPlayed(card.key, place, bar, free, card.cost, paid))
    if bar is not None:
        hero.bar = after(bar)
    same_kind = last is not None and last.kind is card.kind
    if steps := last is not None and last.dances and card.dances and not same_kind:
        battle.steps += 1
    if card.kind is Kind.GROOVE:
        battle.begin_groove(card)
    else:
        (battle.faded if card.fades else battle.played).append(card)
    effects, times = card.at_once, 1
    if battle.echo and card.dances:
        battle.echo -= 1
        effects, times = (*effects, *(each for each in effects if each.do is not Verb.AGAIN)), 2
    for effect in effects:
        if hero.health:
            resolve(battle, effect, cause)
    if On.NEXT_TURN in card.triggers:
        battle.promised += [card] * times
    if battle.waiting:
        for trigger in _triggers(card.kind, card.cost, card.keywords, free, steps):
            if trigger in battle.waiting:
                fire(battle, trigger, Cause(0, bar, False, card))
        if stomp is not None and battle.stomp > stomp:
            fire(battle, On.RISE)
    battle.cards_this_turn += 1
    battle.frees += free
    battle.setlist += (card,)
    for foe in battle.foes:
        if foe.kind.listens:
            mob.answer(battle, beat, paid, same_kind)
            break
    if battle.choosing:
        _drop_an_empty_choice(battle)


@cache
def _triggers(
    kind: Kind, cost: int, keywords: frozenset[Keyword], free: bool, steps: bool
) -> tuple[On, ...]:
    """What playing a card sets off, in order."""
    happened = (
        (On.FREE_BAR, free),
        (On.QUICK_CARD, not cost),
        (On.HEAVY_CARD, cost >= HEAVY),
        (_ON_KIND.get(kind), True),
        (On.FADE, Keyword.FADE in keywords),
        (On.STEP, steps),
        (On.CARD, True),
    )
    return tuple(trigger for trigger, did in happened if trigger and did)


def drink(battle: Battle, place: int) -> None:
    hero = battle.hero
    tonic, hero.tonics = hero.tonics[place], hero.tonics[:place] + hero.tonics[place + 1 :]
    battle.events.append(TonicDrunk(tonic.key, place))
    for effect in tonic.effects * (2 if Bend.DOUBLE_TONICS in battle.bent else 1):
        resolve(battle, effect, Cause(0))
    _drop_an_empty_choice(battle)


def choose(battle: Battle, index: int) -> None:
    if battle.choosing is Verb.RECALL:
        battle.hand.append(battle.discard.pop(index))
        battle.events.append(CardDrawn(battle.hand[-1].key))
    elif battle.choosing is Verb.BANISH:
        fade(battle, index)
    else:
        discard(battle, index)
    battle.choices_left -= 1
    _drop_an_empty_choice(battle)


def _drop_an_empty_choice(battle: Battle) -> None:
    if battle.choosing and not (battle.choices_left and options(battle)):
        battle.choosing, battle.choices_left = None, 0


def _end_turn(battle: Battle) -> None:
    # Fixed now, so that nothing which happens below can make a blow differ from its intent.
    threats = [battle.threat(foe) for foe in battle.foes]
    fire(battle, On.TURN_END)
    resolve_own(battle, battle.hand[:], On.HELD)
    battle.discard += battle.played
    hand, battle.hand, battle.played = battle.hand, [], []
    kept = _kept(battle, hand) if battle.keeping or battle.bent else ()
    for place, card in enumerate(hand):
        (battle.hand if card.stays or place in kept else battle.discard).append(card)
    wear_off(battle)
    battle.swagger = battle.steps = 0
    battle.events.append(TurnEnded())
    health = battle.hero.health
    if not battle.over:
        mob.take_turn(battle, threats)
    battle.taken = max(0, health - battle.hero.health)
    if not battle.over:
        _begin_turn(battle)


def _kept(battle: Battle, hand: list[Card]) -> list[int]:
    """The places of the cards that stay in hand without Hold. Junk never does."""
    everything = battle.keeping or Bend.KEEP_HAND in battle.bent
    if not everything and Bend.KEEP_COSTLIEST not in battle.bent:
        return []
    places = [at for at, card in enumerate(hand) if card.kind is not Kind.JUNK and not card.stays]
    return places if everything else sorted(places, key=lambda place: -hand[place].cost)[:1]


def _begin_turn(battle: Battle) -> None:
    battle.turn += 1
    spare = block = 0
    if bent := battle.bent:
        spare = min(battle.breath, bent.get(Bend.KEEP_BREATH, 0))
        block = min(battle.block, bent.get(Bend.KEEP_BLOCK, 0))
    battle.breath, battle.block = max(0, battle.hero.breath_per_turn + spare - battle.winded), block
    battle.cards_this_turn = battle.winded = battle.paid = battle.recouped = battle.discarded = 0
    battle.paid_this_turn = battle.keeping = False
    battle.fired, battle.first_stomp = (), battle.stomp
    battle.events.append(TurnBegan(battle.turn))
    draw(battle, battle.hero.cards_per_turn)
    if battle.turn == 1:
        fire(battle, On.FIGHT_START)
    if battle.promised:
        promised, battle.promised = battle.promised, []
        resolve_own(battle, promised, On.NEXT_TURN)
    fire(battle, On.TURN_START)
