"""The released names of Daydream, which lives in `rules.modes.daydream`."""

from rules.core.formats import Json
from rules.modes.daydream import Action, Content, IllegalMoveError, Move, Phase, Run
from rules.runs.registry import mode_of

__all__ = [
    "Action",
    "Content",
    "IllegalMoveError",
    "Move",
    "Phase",
    "Run",
    "report",
    "restore",
    "snapshot",
]


def report(run: Run) -> Json:
    return run.report()


def snapshot(run: Run) -> Json:
    return run.snapshot()


def restore(content: Content, data: object) -> Run:
    """The run that `snapshot` wrote, or a `DataError` that names the field at fault.

    A run of another edition gets that edition of the same tables.
    """
    run: Run = mode_of(Run.mode).restore(data, content)
    return run
