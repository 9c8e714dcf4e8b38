"""What one run has done so far. It is saved beside the run, and is no part of its state."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Annotated

from rules.core import Between
from rules.progress.deed import MOST_KEYS
from rules.progress.progress import Progress
from rules.runs.options import MAX_COUNT, Name
from rules.runs.progression import MAX_ASCENSION

_Count = Annotated[int, Between(0, MAX_COUNT)]
_Names = Annotated[list[Name], Between(0, MOST_KEYS)]


@dataclass(slots=True)
class Ledger:
    # How often each moment has come in each span. A span whose start nobody saw is absent.
    counts: dict[Name, dict[Name, _Count]] = field(default_factory=dict)
    best: dict[Name, _Count] = field(default_factory=dict)
    marks: dict[Name, _Names] = field(default_factory=dict)
    won: dict[Name, Annotated[int, Between(0, MAX_ASCENSION)]] = field(default_factory=dict)
    met: dict[Name, _Names] = field(default_factory=dict)
    # What was new to the player, which only their progress could tell at the time.
    new_deeds: _Names = field(default_factory=list)
    new_ascension: Annotated[int, Between(1, MAX_ASCENSION)] | None = None
    new_met: _Count = 0

    def progress(self, mode: str) -> Progress:
        """What this run alone has earned."""
        return Progress(
            best=dict(self.best),
            marks=_sets(self.marks),
            won={mode: dict(self.won)} if self.won else {},
            met={mode: _sets(self.met)} if self.met else {},
        )


def _sets(lists: Mapping[str, list[str]]) -> dict[str, frozenset[str]]:
    return {name: frozenset(keys) for name, keys in lists.items()}
