"""Daydream, the card mode: `Run.legal_moves()`, and `Run.play(move)`, which returns events.

The names exported here are public. The modules behind them are internal to the game.
"""

from rules.core.formats import Json
from rules.modes.daydream.journey import Phase
from rules.modes.daydream.model import Content
from rules.modes.daydream.moves import Action, IllegalMoveError, Move
from rules.modes.daydream.run import Run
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
