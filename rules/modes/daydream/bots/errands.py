"""The skilled bot between fights: its road, its rewards and its purchases."""

from collections.abc import Iterable
from math import fsum

from rules.core import Dice
from rules.modes.daydream.bots.memo import once_a_row
from rules.modes.daydream.bots.worth import card_worth, effect_worth, worth_each_turn
from rules.modes.daydream.chart import Place
from rules.modes.daydream.journey import Phase
from rules.modes.daydream.model import Boon, Card, Choice, Gain, GainKind, Keepsake, Kind
from rules.modes.daydream.moves import Action, Move
from rules.modes.daydream.run import Run
from rules.modes.daydream.vocabulary import Bend, On, Per, Verb, When

WHIM = 5.0  # Points of luck in each opinion of a card, so that every card is sometimes tried.
FAVOUR = 9.0  # Points: enough to take nearly every card of a favoured way.

_GAIN_POINTS = {
    GainKind.BREATH: 40.0,
    GainKind.HAND: 18.0,
    GainKind.MAX_HEALTH: 0.8,
    GainKind.COINS: 0.08,
    GainKind.FAME: 0.25,
    GainKind.RARE_CARD: 7.0,
    GainKind.UPGRADE_RANDOM: 3.5,
    GainKind.UPGRADE: 4.5,
    GainKind.REMOVE: 6.0,
    GainKind.COPY: 6.5,
    GainKind.KEEPSAKE: 11.0,
    GainKind.TONIC: 2.5,
    GainKind.INSPIRATION: 2.0,
}
# What an effect needs other cards to supply, by the word in it that shows the need.
_NEEDS: dict[tuple[str, object], str] = {
    ("per", Per.SPENT): Verb.RESONANCE,
    ("per", Per.RESONANCE): Verb.RESONANCE,
    ("on", On.SPEND): Verb.RESONANCE,
    ("rule", Bend.RING_ON): Verb.RESONANCE,
    ("per", Per.BLUES): Verb.BLUES,
    ("when", When.BLUE): Verb.BLUES,
    ("rule", Bend.BLUES_STAY): Verb.BLUES,
    ("rule", Bend.BLUES_SPREAD): Verb.BLUES,
    ("on", On.PAYMENT): Verb.PAY,
    ("on", On.QUICK_CARD): "quick",
    ("rule", Bend.QUICK_DAMAGE): "quick",
    ("on", On.DISCARD): Verb.DISCARD,
    ("on", On.DISCARDED): Verb.DISCARD,
    ("on", On.JUNK): "junk",
    ("when", When.JUNK): "junk",
    ("per", Per.ALL_JUNK): "junk",
    ("do", Verb.PURGE): "junk",
}
_SUPPLIES: dict[str, str] = {Verb.TOSS: Verb.DISCARD, Verb.SINK: Verb.PAY}


def choose_between_fights(run: Run, dice: Dice, way: str = "") -> Move:
    """Given a `way` to build, it favours that way's cards."""

    def worth(move: Move) -> float:
        card = card_taken(run, move)
        favour = FAVOUR if way and card and card.way == way else 0
        return round(_worth(run, move, dice) + favour, 6)

    return max(run.legal_moves(), key=worth)


def card_taken(run: Run, move: Move) -> Card | None:
    if move.action is Action.BUY:
        return run.wares[move.index].card
    chosen = run.phase is Phase.REWARD and move.action is Action.CHOOSE
    return run.cards_offered[move.index] if chosen else None


def _worth(run: Run, move: Move, dice: Dice) -> float:
    index, action = move.index, move.action
    if action is Action.LEAVE:
        return 0.0
    if action is Action.TRAVEL:
        return _road(run, len(run.route), index, 3) + dice.random()
    if action is Action.HEAL:
        before_boss = len(run.route) == len(run.chart) - 1
        return 99 if run.rest_health and _share(run) < (0.75 if before_boss else 0.55) else 0
    if action is Action.BUY:
        return _draft(run, run.wares[index].card, dice) - run.wares[index].price / 30
    if action is Action.BUY_CURIO:
        curio = run.curios[index]
        worth = _keepsake(run, curio.keepsake, dice) if curio.keepsake else 1.5
        return worth - curio.price / 30
    if run.phase is Phase.PRIZE:
        return _keepsake(run, run.keepsakes_offered[index], dice)
    if action in (Action.UPGRADE, Action.REMOVE):
        return _pick(run, GainKind(action.value), run.deck[index])
    if run.phase is Phase.PICK:
        return _pick(run, run.picks[0], run.deck[index])
    if run.phase is Phase.REWARD:
        return _draft(run, run.cards_offered[index], dice)
    if run.phase is Phase.LEVEL_UP:
        return _boon(run, run.boons_offered[index]) + 4 * dice.random()
    return _choice(run, run.seen[-1].choices[index]) + 3 * dice.random()


def _share(run: Run) -> float:
    return run.hero.health / run.hero.max_health


def _road(run: Run, row: int, lane: int, sight: int) -> float:
    stop, share = run.chart[row][lane], _share(run)
    if not stop:
        return 0.0
    here = {
        Place.ELITE: 14 * (share - 0.65),
        Place.REST: 7 - 5 * share,
        Place.PEDLAR: run.hero.coins / 40,
        Place.EVENT: 2.2,
    }.get(stop.place, 3 * share)
    onward = [_road(run, row + 1, to, sight - 1) for to in stop.exits] if sight else []
    return here + 0.7 * max(onward, default=0.0)


def _draft(run: Run, card: Card, dice: Dice) -> float:
    """How much better the deck would be with the card."""
    average = fsum(map(card_worth, run.deck)) / len(run.deck)
    gives, wants = _themes([card])
    has, needs = _themes(run.deck)
    fit = 2.0 * len(gives & needs) + sum(2.0 if theme in has else -2.0 for theme in wants)
    crowding = 1.5 * sum(each.name == card.name for each in run.deck) + 0.15 * len(run.deck)
    return card_worth(card) - average + 2 + fit - crowding + WHIM * dice.uniform(-1, 1)


def _themes(cards: Iterable[Card]) -> tuple[set[str], set[str]]:
    """What the cards supply, and what they need others to supply."""
    cards = set(cards)
    return set().union(*map(_supplies, cards)), set().union(*map(_needs, cards))


@once_a_row
def _supplies(card: Card) -> frozenset[str]:
    gives = {_SUPPLIES.get(effect.do, effect.do) for effect in card.effects}
    gives |= {"junk" if effect_worth(each) < 0 else "quick" for each in card.effects if each.card}
    return frozenset(gives if card.cost else {*gives, "quick"})


@once_a_row
def _needs(source: Card | Keepsake) -> frozenset[str]:
    effects = source.effects
    needs = {
        need
        for effect in effects
        for (field, word), need in _NEEDS.items()
        if getattr(effect, field) is word
    }
    return frozenset(needs | {Verb.RESONANCE for effect in effects if effect.spend})


def _pick(run: Run, purpose: GainKind, card: Card) -> float:
    if purpose is GainKind.UPGRADE:
        return 1 + card_worth(run.content.upgrade(card)) - 0.8 * card_worth(card)
    return 4 - card_worth(card) if purpose is GainKind.REMOVE else card_worth(card)


def _keepsake(run: Run, keepsake: Keepsake, dice: Dice) -> float:
    unmet = _needs(keepsake) - _themes(run.deck)[0]
    worth = _boon(run, keepsake) * (0.3 if unmet else 1)
    return max(0.1, worth + WHIM * (1 + keepsake.great) * dice.uniform(-0.5, 1))


def _choice(run: Run, choice: Choice) -> float:
    worth = _gains(run, choice.gains)
    if gamble := choice.gamble:
        odds = gamble.percent / 100
        worth += odds * _gains(run, gamble.gains) + (1 - odds) * _gains(run, gamble.otherwise)
    return worth


def _boon(run: Run, boon: Boon | Keepsake) -> float:
    at_start = fsum(effect_worth(effect) for effect in boon.effects if effect.on is On.FIGHT_START)
    # A great keepsake is weighed against its price, which is counted by the turn.
    once = 0.4 if isinstance(boon, Keepsake) else 1
    return once * _gains(run, boon.gains) + at_start + 3 * worth_each_turn(boon.effects)


def _gains(run: Run, gains: Iterable[Gain]) -> float:
    points, missing = 0.0, run.hero.max_health - run.hero.health
    for gain in gains:
        if gain.do is GainKind.HEALTH:
            points += min(gain.amount, missing) * (0.9 - 0.6 * _share(run))
        elif gain.do is GainKind.CARD:
            points += card_worth(run.content.cards[gain.card])
        elif gain.do is GainKind.SHED_JUNK:
            points += 9 * sum(card.kind is Kind.JUNK for card in run.deck)
        else:
            points += gain.amount * _GAIN_POINTS[gain.do]
    return points
