"""The released names of Daydream, which lives in `rules.modes.daydream`."""

from rules.modes.daydream import (
    Action,
    Content,
    IllegalMoveError,
    Move,
    Phase,
    Run,
    report,
    restore,
    snapshot,
)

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
