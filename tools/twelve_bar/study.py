"""The same seeds and bot under each pattern of free bars, with and without the carry."""

from collections.abc import Sequence
from math import sqrt
from statistics import mean, stdev
from typing import Any, NamedTuple

from rules.content.daydream import load_content
from rules.modes.daydream import Run
from rules.modes.daydream.log import Z95, wilson
from rules.modes.daydream.twelve_bar import BARS, TWELVE_BAR, Chorus
from rules.runs.simulate import on_every_core, watch

WINDOW = (11, 12, 1, 2, 3, 4)
OUTSIDE = (5, 6, 7, 8, 9, 10)
EVERY_FOURTH = frozenset({4, 8, 12})
THE_RULE = "4-8-11-12, carried"
CONDITIONS = {
    "None, reset": Chorus(frozenset(), carries=False),
    "None, carried": Chorus(frozenset()),
    "Every fourth, reset": Chorus(EVERY_FOURTH, carries=False),
    "Every fourth, carried": Chorus(EVERY_FOURTH),
    "4-8-11-12, reset": Chorus(carries=False),
    THE_RULE: TWELVE_BAR,
}


class Sample(NamedTuple):
    """One run. The lists hold a total for each bar."""

    won: bool
    fights: int
    saved: int
    cards: list[int]
    damage: list[int]


def sample(condition: str, seed: int) -> Sample:
    log = watch(Run.begin(load_content(), "wanderer", seed, CONDITIONS[condition]), "skilled")
    cards, damage = [0] * BARS, [0] * BARS
    for play in log.plays:
        assert play.bar is not None
        cards[play.bar - 1] += 1
        damage[play.bar - 1] += play.damage
    saved = sum(play.cost - play.paid for play in log.plays)
    return Sample(log.won, len(log.fights), saved, cards, damage)


def study(seeds: range, jobs: int | None) -> dict[str, dict[str, Any]]:
    """Each figure is an estimate, then the ends of its 95% interval."""
    samples = {
        name: on_every_core(sample, [(name, seed) for seed in seeds], jobs) for name in CONDITIONS
    }
    return {name: _figures(runs, samples[THE_RULE]) for name, runs in samples.items()}


def _figures(runs: Sequence[Sample], under_the_rule: Sequence[Sample]) -> dict[str, Any]:
    wins = sum(run.won for run in runs)
    paired = [run.won - other.won for run, other in zip(runs, under_the_rule, strict=True)]
    inside, outside = _damage_per_card(runs, WINDOW), _damage_per_card(runs, OUTSIDE)
    gaps = [a - b for a, b in zip(inside, outside, strict=True)]
    return {
        "win_rate": [wins / len(runs), *wilson(wins, len(runs))],
        "win_rate_less_the_rules": interval(paired),
        "breath_saved_per_fight": interval(ratio([(run.saved, run.fights) for run in runs])),
        "damage_inside": interval(inside),
        "damage_outside": interval(outside),
        "inside_less_outside": interval(gaps),
        "damage_by_bar": [interval(_damage_per_card(runs, [bar + 1])) for bar in range(BARS)],
    }


def _damage_per_card(runs: Sequence[Sample], bars: Sequence[int]) -> list[float]:
    return ratio(
        [
            (sum(run.damage[bar - 1] for bar in bars), sum(run.cards[bar - 1] for bar in bars))
            for run in runs
        ]
    )


def ratio(pairs: Sequence[tuple[int, int]]) -> list[float]:
    """One value for each run, whose mean is the ratio of the totals and whose spread is its error.

    The cards of one run are not independent, so the run is the unit (the delta method).
    """
    size = mean(below for _, below in pairs)
    estimate = mean(above for above, _ in pairs) / size
    return [estimate + (above - estimate * below) / size for above, below in pairs]


def interval(values: Sequence[float]) -> list[float]:
    middle, half = mean(values), Z95 * stdev(values) / sqrt(len(values))
    return [round(each, 4) for each in (middle, middle - half, middle + half)]
