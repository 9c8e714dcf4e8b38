"""Many bot runs at once, one to a core."""

import os
from collections.abc import Callable, Sequence
from typing import Any, TypeVar

from rules.runs.options import Options
from rules.runs.protocol import Run
from rules.runs.registry import mode_of
from rules.runs.session import Session

_T = TypeVar("_T")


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


def watch(run: Run, bot: str, nights: int | None = None) -> Any:
    """Let a bot play the run out, and return its mode's log of it.

    A bot that is stuck is stopped when its nights have grown too long to record.
    """
    session = Session(run, bot=bot, nights=nights)
    log, most = session.mode.log(), session.mode.inputs.most
    while not session.finished and run.ticks < most * (run.nights_survived + 1):
        log.note(run, session.step())
    log.report = run.report() | log.extras()
    return log


def play(mode: str, options: Options, bot: str, nights: int | None = None) -> Any:
    """`watch` for a new run, with arguments that can be sent to another process."""
    return watch(mode_of(mode).start(options), bot, nights)
