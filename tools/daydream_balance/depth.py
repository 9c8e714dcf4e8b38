"""How much there is to decide in a turn: the best order of a hand, against a random one."""

from collections.abc import Sequence
from itertools import permutations
from math import factorial
from statistics import fmean
from typing import NamedTuple

from rules.content.daydream import load_content
from rules.core import Dice
from rules.modes.daydream import battle as fight
from rules.modes.daydream.bots import Skilled
from rules.modes.daydream.events import TurnBegan
from rules.modes.daydream.model import Card
from rules.modes.daydream.moves import END_TURN
from rules.modes.daydream.run import Run
from rules.modes.daydream.state import Battle

MOST_ORDERS = 120  # All those of five cards. A larger hand's are sampled.
TURN_ODDS = 0.15  # That a turn is studied: neighbours tell much the same.


class Turn(NamedTuple):
    """In points: health that the foes lose, less health that the hero loses, by the next turn."""

    over_any_order: float  # The best order, over the mean of all: both which cards, and when.
    over_reordering: float  # The same, over the mean of the orders of just the cards that it plays.


def turns(character: str, seed: int) -> list[Turn]:
    run, bot = Run.begin(load_content(), character, seed), Skilled()
    dice, found = Dice.seeded(seed, "orders"), []
    while not run.over:
        began = any(type(event) is TurnBegan for event in run.play(bot.choose(run)))
        if began and run.battle and not run.over and dice.chance(TURN_ODDS):
            found.append(study(run.battle, dice))
    return found


def study(battle: Battle, dice: Dice) -> Turn:
    tried = [_play(battle, order) for order in _orders(battle.hand, dice)]
    best, cards = max(tried, key=lambda each: each[0])
    again = [_play(battle, order)[0] for order in _orders(cards, dice)]
    best = max(best, *again)
    return Turn(best - fmean(points for points, _ in tried), best - fmean(again))


def _orders(cards: Sequence[Card], dice: Dice) -> Sequence[Sequence[Card]]:
    if factorial(len(cards)) <= MOST_ORDERS:
        return list(permutations(cards))
    return [dice.sample(cards, len(cards)) for _ in range(MOST_ORDERS)]


def _play(start: Battle, order: Sequence[Card]) -> tuple[int, list[Card]]:
    """Play each card that can be paid for when its turn comes, at the weakest foe."""
    battle, played = start.copy(), []
    for card in order:
        names = [each.name for each in battle.hand]
        if card.name in names and card.cost <= battle.costliest and not battle.over:
            weakest = min(battle.standing, key=lambda place: battle.foes[place].health)
            fight.play_card(battle, names.index(card.name), weakest if card.targeted else 0)
            played.append(card)
        while battle.choosing:
            fight.choose(battle, len(fight.options(battle)) - 1)
    if not battle.over:
        fight.make(battle, END_TURN)
    # A foe who is called in may take the place of one who fell.
    dealt = sum(
        was.health - (now.health if now.kind is was.kind and was.health else 0)
        for was, now in zip(start.foes, battle.foes, strict=False)
    )
    return dealt + battle.hero.health - start.hero.health, played
