"""What bots have in common: dice of their own, and nothing remembered from night to night."""

from abc import ABC, abstractmethod

from rules.arena.run import Run
from rules.core import IDLE, Dice, InputFrame


class Bot(ABC):
    """A bot starts each night afresh, so a run resumed at a coffin plays as if never stopped."""

    def __init__(self) -> None:
        self._dice = Dice(0)
        self._night = 0

    def frame(self, run: Run) -> InputFrame:
        if not run.in_control:
            return IDLE
        if self._night != run.night:
            self._night, self._dice = run.night, Dice.seeded(run.seed, "bot", run.night)
            self._wake()
        return self._play(run)

    @abstractmethod
    def _wake(self) -> None:
        """Forget the last night."""

    @abstractmethod
    def _play(self, run: Run) -> InputFrame: ...
