"""Study the balance of Daydream's newest edition, for each character."""

import argparse
import sys
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from math import sqrt
from statistics import fmean, stdev

from rules.content.daydream import load_content
from rules.modes.daydream.log import Z95, summarise, wilson
from rules.runs.options import Options
from rules.runs.simulate import on_every_core, play
from tools.daydream_balance import depth, wins, worth
from tools.daydream_balance.fit import Trial, fit

NOTICED = 2  # Points that a careless order must lose, on average, for the order to matter.


def _won(count: int, runs: int) -> str:
    low, high = wilson(count, runs)
    return f"won {count} of {runs}, {count / runs:.1%} ({low:.1%} to {high:.1%})"


def _wins(
    job: Callable[[str, str, int], bool],
    subjects: Callable[[str], list[str]],
    only: Sequence[str],
    character: str,
    seeds: range,
    jobs: int | None,
) -> Iterator[str]:
    for subject in (each for each in subjects(character) if not only or each in only):
        won = on_every_core(job, [(character, subject, seed) for seed in seeds], jobs)
        yield f"{subject}: {_won(sum(won), len(won))}"


def _worths(
    job: Callable[[str, int], list[list[Trial]]], character: str, seeds: range, jobs: int | None
) -> Iterator[str]:
    runs = on_every_core(job, [(character, seed) for seed in seeds], jobs)
    found = fit([group for groups in runs for group in groups])
    for given in sorted(found, key=lambda given: (given.slot, -found[given].gain)):
        gain, margin, trials = found[given]
        yield f"{given.slot}, {given.key}: {gain:+.1f} (within {margin:.1f}) in {trials} trials"


def _depth(character: str, seeds: range, jobs: int | None) -> Iterator[str]:
    runs = on_every_core(depth.turns, [(character, seed) for seed in seeds], jobs)
    turns = [turn for run in runs for turn in run]
    if len(turns) < 2:
        yield "too few turns were studied: ask for more runs"
        return
    for name, points in zip(depth.Turn._fields, zip(*turns, strict=True), strict=True):
        margin, share = Z95 * stdev(points) / sqrt(len(points)), fmean(p >= NOTICED for p in points)
        yield (
            f"{name.replace('_', ' ')}: {fmean(points):.1f} points (within {margin:.1f}), "
            f"and {NOTICED} or more in {share:.0%} of {len(points)} turns"
        )


def _pools(
    locked: tuple[str, ...], character: str, seeds: range, jobs: int | None
) -> Iterator[str]:
    starts = [Options(seed, character=character, locked=locked) for seed in seeds]
    for bot in ("skilled", "masher"):
        found = summarise(on_every_core(play, [("daydream", each, bot) for each in starts], jobs))
        outcomes = found["outcomes"]
        yield (
            f"{bot}: {_won(outcomes.get('won', 0), len(seeds))}; "
            f"{outcomes.get('stopped', 0)} stuck; longest fight {found['longest_fight_turns']} "
            f"turns; act 1 fights {found['act_1_median_turns']:g} turns and "
            f"{found['act_1_median_cards']:g} cards"
        )


def main(arguments: Sequence[str] | None = None) -> int:
    content, only = load_content(), list[str]()
    studies: dict[str, Callable[[str, range, int | None], Iterator[str]]] = {
        "full": partial(_pools, ()),
        "starting": partial(_pools, tuple(content.locks)),
        "ladder": partial(_wins, wins.ascended, wins.rungs_of, only),
        "ways": partial(_wins, wins.built, wins.ways_of, only),
        "alone": partial(_wins, wins.alone, wins.things_of, only),
        "fights": partial(_worths, worth.in_fights),
        "keepsakes": partial(_worths, worth.in_runs),
        "depth": _depth,
    }
    parser = argparse.ArgumentParser("python3 -m tools.daydream_balance", description=__doc__)
    parser.add_argument("study", choices=studies, help="see docs/daydream-balance.md")
    parser.add_argument("--runs", type=int, default=100, help="seeds, for each line of a study")
    parser.add_argument("--seed", type=int, default=1, help="the first seed")
    parser.add_argument("--character", choices=content.characters, help="both by default")
    parser.add_argument("--jobs", type=int, help="processes; one to a core by default")
    parser.add_argument("--only", nargs="+", default=(), help="these rungs, ways or things alone")
    options = parser.parse_args(arguments)
    only += options.only
    lists = (wins.rungs_of, wins.ways_of, wins.things_of)
    known = {key for keys in lists for who in content.characters for key in keys(who)}
    if unknown := sorted(set(only) - known):
        parser.exit(2, f"--only: {unknown[0]} is no rung, way, card or keepsake\n")
    if options.runs < 1:
        parser.exit(2, f"--runs: expected at least 1, found {options.runs}\n")
    seeds = range(options.seed, options.seed + options.runs)
    for character in [options.character] if options.character else content.characters:
        for line in studies[options.study](character, seeds, options.jobs):
            print(f"{character}, {line}", flush=True)
    return 0


if __name__ == "__main__":
    sys.exit(main())
