"""Many bot runs at once, one to a core, and the figures drawn from them."""

import os
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from statistics import mean, median
from typing import Any, TypeVar

from rules.arena.events import Phase
from rules.core import TICKS_PER_SECOND
from rules.runs.registry import new_run
from rules.runs.session import Session

_T = TypeVar("_T")
Report = dict[str, Any]


def on_every_core(
    job: Callable[..., _T], arguments: Sequence[tuple[Any, ...]], jobs: int | None
) -> list[_T]:
    """`job(*each)` for each set of arguments, in order."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    workers = min(jobs or cores or 1, len(arguments))
    if workers <= 1:
        return [job(*each) for each in arguments]
    from multiprocessing import Pool  # Not in the game's trimmed standard library.

    with Pool(workers) as pool:
        return pool.starmap(job, arguments, chunksize=max(1, len(arguments) // (workers * 16)))


def play_nights(
    mode: str, seed: int, bot: str, nights: int | None, options: dict[str, Any]
) -> Report:
    """One run's report, with the seconds that each night's meter took to fill."""
    run = new_run(mode, seed, **options)
    session = Session(run, bot=bot, nights=nights)
    fills = {}
    while not session.finished:
        hunting = run.phase is Phase.HUNT
        session.step()
        if hunting and run.blood >= run.quota:
            fills[str(run.night)] = round(run.clock / TICKS_PER_SECOND, 2)
    return run.report() | {"fill_seconds": fills}


def summarise(reports: Sequence[Report]) -> Report:
    outcomes = Counter(report["outcome"] for report in reports)
    survived = [report["nights_survived"] for report in reports]
    fills: dict[str, list[float]] = {}
    for report in reports:
        for night, seconds in report["fill_seconds"].items():
            fills.setdefault(night, []).append(seconds)
    horde = {
        f"mean_{key}": _mean(report[key] for report in reports)
        for key in ("might", "peak_crowd")
        if key in reports[0]
    }
    return horde | {
        "outcomes": dict(sorted(outcomes.items())),
        "median_nights_survived": median(survived),
        "mean_nights_survived": _mean(survived),
        "median_fill_seconds": {night: round(median(each), 2) for night, each in fills.items()},
    }


def _mean(values: Iterable[float]) -> float:
    return round(mean(values), 2)
