"""The hero's side of a fight: which moves are legal, and what each sets in motion."""

from collections.abc import Callable
from functools import lru_cache

from rules.modes.daydream import mob
from rules.modes.daydream.effects import discard, draw, fade, fire, resolve, resolve_own
from rules.modes.daydream.events import CardDrawn, CardPlayed, TonicDrunk, TurnBegan, TurnEnded
from rules.modes.daydream.measures import Cause
from rules.modes.daydream.model import MAX_FOES, Card, Keyword, Kind
from rules.modes.daydream.moves import END_TURN, Action, Move
from rules.modes.daydream.state import MAX_HAND, Battle
from rules.modes.daydream.twelve_bar import after
from rules.modes.daydream.vocabulary import Bend, Effect, On, Verb

Resolve = Callable[[Battle, Effect, Cause], None]

HEAVY = 2  # Breath: the least that a heavy card costs.

PLAYS = [[Move(Action.PLAY, i, foe) for foe in range(MAX_FOES)] for i in range(MAX_HAND)]
_DANCE = (Kind.ATTACK, Kind.SKILL)  # The kinds that take Steps, and that Echo.
_ON_KIND = {Kind.ATTACK: On.ATTACK, Kind.GROOVE: On.GROOVE, Kind.JUNK: On.JUNK}


def begin(battle: Battle) -> None:
    battle.shuffle_dice.shuffle(battle.draw)
    battle.draw.sort(key=lambda card: Keyword.OPENER in card.keywords)
    for foe in battle.foes:
        foe.grit += battle.bent.get(Bend.FOE_GRIT, 0)
    _begin_turn(battle)


def legal_moves(battle: Battle) -> list[Move]:
    if battle.choosing:
        return [Move(Action.CHOOSE, index) for index in range(len(options(battle)))]
    moves, standing, free = [], battle.standing, battle.next_is_free
    for plays, card in zip(PLAYS, battle.hand if battle.may_play else (), strict=False):
        if free or card.cost <= battle.breath:
            moves += [plays[foe] for foe in standing] if card.targeted else plays[:1]
    if battle.hero.tonics:
        moves += [Move(Action.DRINK, place) for place in range(len(battle.hero.tonics))]
    moves.append(END_TURN)
    return moves


def is_legal(battle: Battle, move: Move) -> bool:
    """The same as `move in legal_moves(battle)`, without making the list."""
    if battle.choosing or move.action is not Action.PLAY:
        return (move == END_TURN and not battle.choosing) or move in legal_moves(battle)
    if not (0 <= move.index < len(battle.hand) and battle.may_play):
        return False
    card = battle.hand[move.index]
    in_reach = move.target == 0
    if card.targeted:
        in_reach = 0 <= move.target < len(battle.foes) and battle.foes[move.target].health > 0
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
        choose(battle, move.index)
    elif move.action is Action.DRINK:
        drink(battle, move.index)
    else:
        _end_turn(battle)


def play_card(battle: Battle, place: int, target: int, resolve: Resolve = resolve) -> None:
    """A preview passes its own `resolve`, to watch each effect go by."""
    hero, last = battle.hero, battle.last_card
    free, beat = hero.bar in battle.chorus.free, hero.bar or battle.beat
    card = battle.hand.pop(place)
    cause, paid = Cause(target, hero.bar, True, card), 0 if free else card.cost
    stomp = battle.stomp if On.RISE in battle.waiting else None
    battle.breath -= paid
    battle.events.append(CardPlayed(card.key, place, hero.bar, free, card.cost, paid))
    if hero.bar is not None:
        hero.bar = after(hero.bar)
    dances = card.kind in _DANCE
    steps = dances and last is not None and last.kind in _DANCE and last.kind is not card.kind
    battle.steps += steps
    _put_away(battle, card)
    echoes = dances and battle.echo > 0
    battle.echo -= echoes
    for echo in range(1 + echoes):
        promises = False
        for effect in card.effects:
            if effect.on is None and hero.health and not (echo and effect.do is Verb.AGAIN):
                resolve(battle, effect, cause)
            promises = promises or effect.on is On.NEXT_TURN
        if promises:
            battle.promised.append(card)
    if waiting := battle.waiting:
        heard = Cause(0, cause.bar, False, card)
        for trigger in _triggers(card, free, steps):
            if trigger in waiting:
                fire(battle, trigger, heard)
        if stomp is not None and battle.stomp > stomp:
            fire(battle, On.RISE)
    battle.cards_this_turn += 1
    battle.frees += free
    battle.setlist += (card,)
    mob.answer(battle, beat, paid, last is not None and last.kind is card.kind)
    _drop_an_empty_choice(battle)


@lru_cache(maxsize=4096)
def _triggers(card: Card, free: bool, steps: bool) -> tuple[On, ...]:
    """What playing a card sets off, in order."""
    happened = (
        (On.FREE_BAR, free),
        (On.QUICK_CARD, not card.cost),
        (On.HEAVY_CARD, card.cost >= HEAVY),
        (_ON_KIND.get(card.kind), True),
        (On.FADE, Keyword.FADE in card.keywords),
        (On.STEP, steps),
        (On.CARD, True),
    )
    return tuple(trigger for trigger, did in happened if trigger and did)


def _put_away(battle: Battle, card: Card) -> None:
    if card.kind is Kind.GROOVE:
        battle.grooves.append(card)
        battle.rewire()
    elif Keyword.FADE in card.keywords:
        battle.faded.append(card)
    else:
        battle.played.append(card)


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
        stays = Keyword.HOLD in card.keywords or place in kept
        (battle.hand if stays else battle.discard).append(card)
    battle.shaken, battle.hushed = max(0, battle.shaken - 1), max(0, battle.hushed - 1)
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
    places = [
        place
        for place, card in enumerate(hand)
        if card.kind is not Kind.JUNK and Keyword.HOLD not in card.keywords
    ]
    return places if everything else sorted(places, key=lambda place: -hand[place].cost)[:1]


def _begin_turn(battle: Battle) -> None:
    battle.turn += 1
    spare = min(battle.breath, battle.bent.get(Bend.KEEP_BREATH, 0))
    battle.breath = max(0, battle.hero.breath_per_turn + spare - battle.winded)
    battle.block = min(battle.block, battle.bent.get(Bend.KEEP_BLOCK, 0))
    battle.cards_this_turn = battle.winded = battle.paid = battle.recouped = battle.discarded = 0
    battle.paid_this_turn = battle.keeping = False
    battle.fired, battle.first_stomp = (), battle.stomp
    battle.events.append(TurnBegan(battle.turn))
    draw(battle, battle.hero.cards_per_turn)
    if battle.turn == 1:
        fire(battle, On.FIGHT_START)
    promised, battle.promised = battle.promised, []
    resolve_own(battle, promised, On.NEXT_TURN)
    fire(battle, On.TURN_START)
