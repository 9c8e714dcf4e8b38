"""Everything a player can do in a run. A recording is a list of these."""

from dataclasses import dataclass
from enum import StrEnum, auto
from functools import lru_cache
from typing import Annotated

from rules.core import Between, IllegalInputError


class Action(StrEnum):
    PLAY = auto()  # The card at `index` in the hand, at the foe at `target`.
    END_TURN = auto()
    CHOOSE = auto()  # The option at `index` of whatever is on offer.
    TRAVEL = auto()  # To the lane `index` of the map's next row.
    HEAL = auto()  # At a rest.
    UPGRADE = auto()  # At a rest: the card at `index` in the deck.
    BUY = auto()  # The pedlar's ware at `index`.
    REMOVE = auto()  # At the pedlar: the card at `index` in the deck.
    LEAVE = auto()
    DRINK = auto()  # In a fight: the tonic at `index`.
    BUY_CURIO = auto()  # The pedlar's keepsake or tonic at `index`.


@dataclass(frozen=True, slots=True)
class Move:
    action: Action
    index: Annotated[int, Between(0, 9999)] = 0
    target: Annotated[int, Between(0, 9)] = 0  # Always 0 for a card that needs no target.


END_TURN = Move(Action.END_TURN)
LEAVE = Move(Action.LEAVE)


@lru_cache(maxsize=4096)
def move_at(action: Action, index: int = 0) -> Move:
    """`Move(action, index)`, made only once, since lists of legal moves are made so often."""
    return Move(action, index)


class IllegalMoveError(IllegalInputError):
    """The move is not among the legal ones. The run is unchanged."""
