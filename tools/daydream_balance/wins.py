"""Whole runs by the skilled bot, each under one condition, and whether it won them."""

from rules.content.daydream import load_content
from rules.modes.daydream import offers, rewards
from rules.modes.daydream.bots import Skilled
from rules.modes.daydream.bots.errands import card_taken
from rules.modes.daydream.journey import Phase
from rules.modes.daydream.model import Card
from rules.modes.daydream.moves import LEAVE, Action
from rules.modes.daydream.run import Run
from rules.runs.protocol import Bot


def play_out(run: Run, bot: Bot) -> bool:
    while not run.over:
        run.play(bot.choose(run))
    return run.phase is Phase.WON


def cards_of(run: Run) -> list[Card]:
    return [card for rarity in offers.RARITIES for card in offers.card_pool(run, rarity)]


def ways_of(character: str) -> list[str]:
    cards = cards_of(Run.begin(load_content(), character, 0))
    return list(dict.fromkeys(card.way for card in cards if card.way))


def things_of(character: str) -> list[str]:
    run = Run.begin(load_content(), character, 0)
    keepsakes = offers.pool(run, run.content.keepsakes.values())
    return [card.key for card in cards_of(run)] + [keepsake.key for keepsake in keepsakes]


def rungs_of(_character: str) -> list[str]:
    return [rung.key for rung in load_content().ladder]


def built(character: str, way: str, seed: int) -> bool:
    """It favours one way's cards."""
    return play_out(Run.begin(load_content(), character, seed), Skilled(way))


def ascended(character: str, rung: str, seed: int) -> bool:
    """It plays at the ascension that adds this rule."""
    ascension = rungs_of(character).index(rung) + 1
    return play_out(Run.begin(load_content(), character, seed, ascension=ascension), Skilled())


def alone(character: str, key: str, seed: int) -> bool:
    """It has this card or keepsake from the start, and takes no other on offer."""
    run, bot = Run.begin(load_content(), character, seed), Skilled()
    if key in run.content.cards:
        rewards.add_card(run, run.content.cards[key])
    else:
        rewards.add_keepsake(run, run.content.keepsakes[key])
    while not run.over:
        move = bot.choose(run)
        takes = card_taken(run, move) or move.action is Action.BUY_CURIO
        run.play(LEAVE if takes or run.phase is Phase.PRIZE else move)
    return run.phase is Phase.WON
