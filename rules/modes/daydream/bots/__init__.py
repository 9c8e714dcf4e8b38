"""Bots that play Daydream through the same moves as a player, and see no more than one does."""

from rules.core import Dice
from rules.modes.daydream.battle import is_legal
from rules.modes.daydream.bots.errands import choose_between_fights
from rules.modes.daydream.bots.lookahead import plan_turn
from rules.modes.daydream.bots.thirst import tonic_to_drink
from rules.modes.daydream.moves import END_TURN, Action, Move
from rules.modes.daydream.run import Run
from rules.runs.protocol import Bots


def _dice(run: Run) -> Dice:
    """A bot's dice follow from the seed and the move, so it has no stream to save."""
    return Dice((run.seed * 1_000_003 + run.moves) % 2**64)


class Masher:
    """Plays at random, but ends the turn only when nothing else can be played."""

    def choose(self, run: Run) -> Move:
        moves = run.legal_moves()
        if len(moves) > 1 and moves[-1] is END_TURN:
            moves.pop()
        return _dice(run).choice(moves) if len(moves) > 1 else moves[0]


class Skilled:
    """Looks ahead within the turn, and judges everything else by rules of thumb."""

    def __init__(self, way: str = "") -> None:
        self._way = way
        self._plan: list[Move] = []
        self._plan_is_for = -1

    def choose(self, run: Run) -> Move:
        if not run.battle:
            return choose_between_fights(run, _dice(run), self._way)
        # A card that counts the unseen draw pile may have felled the foe whom the next was for.
        fresh = self._plan and self._plan_is_for == run.moves
        if not (fresh and is_legal(run.battle, self._plan[0])):
            place = tonic_to_drink(run, run.battle)
            self._plan = plan_turn(run.battle) if place is None else [Move(Action.DRINK, place)]
        self._plan_is_for = run.moves + 1
        return self._plan.pop(0)


BOTS: Bots = {"skilled": Skilled, "masher": Masher}
