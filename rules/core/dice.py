"""Seeded random streams that can be copied and saved.

The generator is SplitMix64. Unlike `random.Random` its whole state is one number, and what it
rolls cannot change with the version of Python.
"""

from collections.abc import MutableSequence, Sequence
from dataclasses import dataclass
from hashlib import sha256
from typing import Annotated, TypeVar

from rules.core.codec import Between

_T = TypeVar("_T")
_MASK = (1 << 64) - 1

MAX_SEED = (1 << 63) - 1
Seed = Annotated[int, Between(-MAX_SEED - 1, MAX_SEED)]


@dataclass(slots=True)
class Dice:
    state: Annotated[int, Between(0, _MASK)]

    @classmethod
    def seeded(cls, seed: int, *purpose: str | int) -> "Dice":
        """A stream of its own for each purpose: `Dice.seeded(seed, "rewards", act)`."""
        name = "/".join(map(str, (seed, *purpose)))
        return cls(int.from_bytes(sha256(name.encode()).digest()[:8], "big"))

    def copy(self) -> "Dice":
        return Dice(self.state)

    def bits(self) -> int:
        """The next 64 bits."""
        self.state = mixed = (self.state + 0x9E3779B97F4A7C15) & _MASK
        mixed = ((mixed ^ (mixed >> 30)) * 0xBF58476D1CE4E5B9) & _MASK
        mixed = ((mixed ^ (mixed >> 27)) * 0x94D049BB133111EB) & _MASK
        return mixed ^ (mixed >> 31)

    def random(self) -> float:
        """From 0 up to, but never, 1."""
        return (self.bits() >> 11) / 9007199254740992

    def uniform(self, low: float, high: float) -> float:
        return low + (high - low) * self.random()

    def chance(self, odds: float) -> bool:
        return self.random() < odds

    def below(self, count: int) -> int:
        """From 0 to `count - 1`."""
        return (self.bits() * count) >> 64

    def between(self, low: int, high: int) -> int:
        """From `low` to `high`, both included."""
        return low + self.below(high - low + 1)

    def choice(self, options: Sequence[_T]) -> _T:
        return options[(self.bits() * len(options)) >> 64]  # `below`, without the call.

    def weighted(self, options: Sequence[_T], weights: Sequence[int]) -> _T:
        roll = self.below(sum(weights))
        for option, weight in zip(options, weights, strict=True):
            roll -= weight
            if roll < 0:
                return option
        raise IndexError("nothing to choose from")

    def shuffle(self, items: MutableSequence[_T]) -> None:
        for last in range(len(items) - 1, 0, -1):
            other = (self.bits() * (last + 1)) >> 64
            items[last], items[other] = items[other], items[last]

    def sample(self, options: Sequence[_T], count: int) -> list[_T]:
        """`count` of the options, none twice; all of them if there are too few."""
        left = list(options)
        return [left.pop(self.below(len(left))) for _ in range(min(count, len(left)))]
