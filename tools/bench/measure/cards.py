"""Daydream's rules playing random cards on one core, with no engine."""

import json
import platform
import sys
import time
from statistics import median
from typing import TYPE_CHECKING, Any

from rules.content.daydream import load_content
from rules.modes.daydream import Run
from rules.modes.daydream.bots import Masher

if TYPE_CHECKING:
    from tools.bench.lab import Lab

RUNS = 200  # In a round, shared between the characters.


def run(lab: "Lab") -> Any:
    return lab.python("-m", __name__, "1" if lab.quick else "9")


def _cards_a_second(first_seed: int) -> float:
    """Whole runs are timed: maps, enemy turns, rewards and the choosing of moves included."""
    content, bot, cards = load_content(), Masher(), 0
    characters = list(content.characters)
    began = time.process_time()
    for seed in range(first_seed, first_seed + RUNS):
        dream = Run.begin(content, characters[seed % len(characters)], seed)
        while not dream.over:
            dream.play(bot.choose(dream))
        cards += dream.tallies.cards
    return cards / (time.process_time() - began)


if __name__ == "__main__":
    rates = [_cards_a_second(RUNS * number) for number in range(int(sys.argv[1]))]
    figures = {
        "cards_per_second": round(median(rates)),
        "lowest": round(min(rates)),
        "highest": round(max(rates)),
        "python": platform.python_version(),
    }
    print(json.dumps(figures))
