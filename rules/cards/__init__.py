"""Daydream, the card mode: `Run.legal_moves()`, and `Run.play(move)`, which returns events.

The names exported here are public. The modules behind them are internal to the game.
"""

from rules.cards.journey import Phase
from rules.cards.model import Content
from rules.cards.moves import Action, IllegalMoveError, Move
from rules.cards.run import Run
from rules.cards.snapshot import report, restore, snapshot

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
