"""What each thing adds to a score, from trials that were given several things at random."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from math import hypot, inf, sqrt
from statistics import fmean
from typing import NamedTuple

from rules.modes.daydream.log import Z95

NOTHING = ""  # The key in a slot that was given nothing new.
ROUNDS = 12  # The things are independent by design, so the fit settles in a few.


class Given(NamedTuple):
    slot: str  # Things are compared only with others of their slot.
    key: str


class Trial(NamedTuple):
    given: tuple[Given, ...]
    score: float


class Worth(NamedTuple):
    gain: float  # Over a slot that was given nothing.
    margin: float  # Half of the 95% interval.
    trials: int


def fit(groups: Sequence[Sequence[Trial]]) -> dict[Given, Worth]:
    """Least squares. The trials of a group share a start, whose own level is fitted as well."""
    left = [[trial.score for trial in group] for group in groups]
    where: dict[Given, list[tuple[list[float], int, int]]] = defaultdict(list)
    for group, scores in zip(groups, left, strict=True):
        for place, trial in enumerate(group):
            for given, times in Counter(trial.given).items():
                where[given].append((scores, place, times))
    gains = dict.fromkeys(where, 0.0)
    weights = {given: sum(times**2 for *_, times in found) for given, found in where.items()}
    for _ in range(ROUNDS):
        for scores in left:
            level = fmean(scores)
            scores[:] = [score - level for score in scores]
        for given, found in where.items():
            step = sum(scores[place] * times for scores, place, times in found) / weights[given]
            gains[given] += step
            for scores, place, times in found:
                scores[place] -= step * times

    # Each level and each gain that is fitted takes one trial's worth of what the trials can tell.
    trials = sum(map(len, groups))
    told = trials - len(groups)
    widened = trials / sqrt(told * (told - len(gains))) if told > len(gains) else inf

    def error(given: Given) -> float:
        spread = sqrt(sum(times * scores[place] ** 2 for scores, place, times in where[given]))
        return widened * spread / sum(times for *_, times in where[given]) if spread else inf

    return {
        given: Worth(
            gain - gains[empty], Z95 * hypot(error(given), error(empty)), len(where[given])
        )
        for given, gain in gains.items()
        if given.key != NOTHING and (empty := Given(given.slot, NOTHING)) in gains
    }
