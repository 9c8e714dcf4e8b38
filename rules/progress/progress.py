"""All that a player has earned.

It only ever grows, and two of them join into one that has the best of both, in any order and any
number of times. That is why nothing can count twice, and why two copies of the game lose nothing.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from operator import or_
from typing import Annotated, TypeVar

from rules.core import UNSAVED, Between
from rules.progress.book import deeds, opener
from rules.progress.deed import MOST_KEYS, Deed
from rules.runs.options import Counts, Name
from rules.runs.progression import Lock
from rules.runs.registry import mode_of

_T = TypeVar("_T")

_FEW = Between(0, MOST_KEYS)
Keys = Annotated[frozenset[Name], _FEW]
KeysByName = Annotated[Mapping[Name, Keys], _FEW]


@dataclass(frozen=True, slots=True)
class Progress:
    """Its keys are plain text, so it keeps those that this release does not know."""

    earned: Annotated[Mapping[Name, Name], _FEW] = field(default_factory=dict)  # Each deed's date.
    best: Annotated[Counts, _FEW] = field(default_factory=dict)  # Toward a deed's goal.
    marks: KeysByName = field(default_factory=dict)  # The values so far of a deed's `each`.
    # By mode and character, the highest ascension won.
    won: Annotated[Mapping[Name, Counts], _FEW] = field(default_factory=dict)
    met: Annotated[Mapping[Name, KeysByName], _FEW] = field(default_factory=dict)  # Mode, kind.
    all_open: bool = field(default=False, metadata=UNSAVED)  # The setting. It earns nothing.

    def has(self, deed: Deed) -> bool:
        return self.reached(deed) == deed.goal

    def reached(self, deed: Deed) -> int:
        """The nearest that the player has come: from 0 to the deed's goal."""
        if deed.key in self.earned:
            return deed.goal
        return min(deed.goal, max(self.best.get(deed.key, 0), len(self.marks.get(deed.key, ()))))

    def is_open(self, mode: str, lock: str) -> bool:
        deed = None if self.all_open else opener(mode, lock)
        return deed is None or self.has(deed)

    def shut(self, mode: str, edition: int | None = None) -> dict[str, Lock]:
        """The locks still shut, in their order."""
        locks = mode_of(mode).locks(edition)
        return {key: lock for key, lock in locks.items() if not self.is_open(mode, key)}

    def locked(self, mode: str, edition: int | None = None) -> tuple[str, ...]:
        """Their keys, for `Options.locked`."""
        return tuple(self.shut(mode, edition))

    def held_back(self, mode: str, kind: str) -> dict[str, Lock]:
        """The keys of one kind, such as "rooms", that are still locked, each with its lock."""
        return {key: lock for lock in self.shut(mode).values() for key in lock.holds.get(kind, ())}

    def highest_won(self, mode: str, character: str) -> int | None:
        """The highest ascension that the character has won, or None before a first win."""
        return self.won.get(mode, {}).get(character)

    def top_ascension(self, mode: str, character: str, edition: int | None = None) -> int:
        """The highest that is open to the character."""
        top, won = len(mode_of(mode).ladder(edition)), self.highest_won(mode, character)
        return top if self.all_open else min(top, 0 if won is None else won + 1)

    def keys_met(self, mode: str, kind: str) -> frozenset[str]:
        """It may hold keys that `collection` no longer lists."""
        return self.met.get(mode, {}).get(kind, frozenset())

    def joined(self, other: "Progress") -> "Progress":
        return replace(
            self,
            earned=_join(self.earned, other.earned, min),
            best=_join(self.best, other.best, max),
            marks=_join(self.marks, other.marks, or_),
            won=_join(self.won, other.won, lambda ours, theirs: _join(ours, theirs, max)),
            met=_join(self.met, other.met, lambda ours, theirs: _join(ours, theirs, or_)),
        )

    def dated(self, mode: str, date: str) -> "Progress":
        """With a date on each deed that has reached its goal, so that no new goal takes it back."""
        done = {key: date for key, deed in deeds(mode).items() if self.has(deed)}
        return replace(self, earned={**done, **self.earned})


def _join(
    ours: Mapping[str, _T], theirs: Mapping[str, _T], better: Callable[[_T, _T], _T]
) -> dict[str, _T]:
    both = {key: better(ours[key], theirs[key]) for key in ours.keys() & theirs.keys()}
    return dict(sorted({**ours, **theirs, **both}.items()))
