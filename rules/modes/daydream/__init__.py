"""Daydream, the card mode: `Run.legal_moves()`, and `Run.play(move)`, which returns events.

`rules.cards` makes these names public. The modules behind them are internal to the game.
"""

from rules.modes.daydream.journey import Phase
from rules.modes.daydream.model import Content
from rules.modes.daydream.moves import Action, IllegalMoveError, Move
from rules.modes.daydream.run import Run

__all__ = ["Action", "Content", "IllegalMoveError", "Move", "Phase", "Run"]
