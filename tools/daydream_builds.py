"""Ask of Daydream's balance whether every way to build wins, and whether anything wins alone."""

import argparse
import sys
from collections.abc import Sequence

from rules.content.daydream import load_content
from rules.modes.daydream import offers, rewards
from rules.modes.daydream.bots import Skilled
from rules.modes.daydream.bots.errands import card_taken
from rules.modes.daydream.journey import Phase
from rules.modes.daydream.log import wilson
from rules.modes.daydream.moves import LEAVE, Action
from rules.modes.daydream.run import Run
from rules.runs.simulate import on_every_core


def built(character: str, way: str, seed: int) -> bool:
    """Whether the skilled bot wins when it favours one way's cards."""
    run, bot = Run.begin(load_content(), character, seed), Skilled(way)
    while not run.over:
        run.play(bot.choose(run))
    return run.phase is Phase.WON


def alone(character: str, key: str, seed: int) -> bool:
    """Whether it wins with this card or keepsake from the start, and takes no other on offer."""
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


def subjects(study: str, character: str) -> list[str]:
    run = Run.begin(load_content(), character, 0)
    cards = [card for rarity in offers.RARITIES for card in offers.card_pool(run, rarity)]
    if study == "ways":
        return list(dict.fromkeys(card.way for card in cards if card.way))
    keepsakes = offers.pool(run, run.content.keepsakes.values())
    return [card.key for card in cards] + [keepsake.key for keepsake in keepsakes]


def main(arguments: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="python3 -m tools.daydream_builds", description=__doc__)
    parser.add_argument("study", choices=("ways", "alone"))
    parser.add_argument("--runs", type=int, default=100, help="for each way, card or keepsake")
    parser.add_argument("--seed", type=int, default=1, help="the first seed")
    parser.add_argument("--jobs", type=int, help="processes; one to a core by default")
    options = parser.parse_args(arguments)
    if options.runs < 1:
        parser.exit(2, f"--runs: expected at least 1, found {options.runs}\n")
    job, runs = built if options.study == "ways" else alone, options.runs
    for character in load_content().characters:
        for subject in subjects(options.study, character):
            seeds = [(character, subject, options.seed + number) for number in range(runs)]
            wins = sum(on_every_core(job, seeds, options.jobs))
            low, high = wilson(wins, runs)
            print(f"{character}, {subject}: won {wins} of {runs} ({low:.0%} to {high:.0%})")
    return 0


if __name__ == "__main__":
    sys.exit(main())
