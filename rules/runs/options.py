"""How a run begins, and how far it came, in terms that need none of its mode's rules."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from datetime import date
from typing import Annotated

from rules.core import Between, Keyed, Seed, saved
from rules.runs.progression import MAX_ASCENSION

MAX_NIGHT = 9999
MAX_EDITION = 9999
MAX_COUNT = 2**63 - 1  # What the engine's integers hold.

Name = Annotated[str, Between(0, 60)]
Counts = Mapping[Name, Annotated[int, Between(0, MAX_COUNT)]]


@dataclass(frozen=True, slots=True)
class Options:
    """All that decides how a run begins. What is left out takes its mode's default.

    Records store these, so a new one is `saved(since=...)`, with a default that means "as before".
    """

    seed: Seed = 0
    edition: Annotated[int, Between(1, MAX_EDITION)] | None = None  # None is the newest.
    night: int = 1
    fast: bool = False
    difficulty: str = ""
    daily: bool = False
    character: str = ""
    room: str = ""
    ascension: Annotated[int, Between(0, MAX_ASCENSION)] = field(default=0, metadata=saved(since=2))
    locked: tuple[Name, ...] = field(default=(), metadata=saved(since=2))  # Locks still shut.


@dataclass(frozen=True, slots=True)
class RunSummary:
    mode: Name  # As `--mode` spells it.
    seed: Seed
    score: Annotated[int, Between(0, MAX_COUNT)]  # Nights survived; in Daydream, fights won.
    outcome: Name = "stopped"  # Or "killed", "burned", "won".
    variant: Name = ""  # A difficulty, a character, or "daily". Each has a best of its own.
    tallies: Counts = field(default_factory=dict)  # Added to the mode's totals.
    date: Name = ""  # ISO 8601; the store fills it in.
    edition: int = field(default=1, metadata=saved(since=2))
    options: Options | None = field(default=None, metadata=saved(since=2))  # Unknown at first.
    id: Name = field(default="", metadata=saved(since=2))  # The store's, to tell runs apart.
    # What it held, by kind as `Mode.listing` names them: each key with its rank, or its copies.
    build: Mapping[Name, Counts] = field(default_factory=dict, metadata=saved(since=2))
    # False once a bot, a replay or a stage has played any of it, or if it began late or is fast.
    earns: bool = field(default=True, metadata=saved(since=2))

    def is_same_run(self, other: "RunSummary") -> bool:
        if self.id or other.id:
            return self.id == other.id
        return (self.mode, self.seed, self.variant) == (other.mode, other.seed, other.variant)

    @property
    def ascension(self) -> int:
        return self.options.ascension if self.options else 0

    @property
    def late(self) -> bool:
        """Whether it began after the first night, and so can be nobody's best."""
        return self.options is not None and self.options.night > 1


def counted(rows: Iterable[Keyed]) -> dict[str, int]:
    """One kind of a summary's `build`."""
    return dict(Counter(row.key for row in rows))


def daily_seed(day: date) -> int:
    """The seed that everyone shares on a day: 25 December 2026 is 20261225."""
    return day.year * 10_000 + day.month * 100 + day.day
