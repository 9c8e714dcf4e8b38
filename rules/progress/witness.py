"""What a mode tells of a run, in the words that its deeds are written in."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache
from importlib import import_module
from typing import Any, NamedTuple

from rules.core.codec import among
from rules.progress.deed import Value
from rules.runs.options import Options, RunSummary
from rules.runs.registry import MODES

RUN = "run"  # The span that every mode has.
VICTORY = "victory"  # The moment that opens the next ascension.


class Moment(NamedTuple):
    name: str
    details: Mapping[str, Value] = {}


Sight = tuple[str, str]  # A kind, as `Mode.listing` names it, and a key.


class Proof(NamedTuple):
    """What a record shows of a run that nobody watched. Its moments know only their details."""

    options: Options  # As far as the record tells.
    moments: Iterable[Moment] = ()
    sights: Iterable[Sight] = ()


class Witness(ABC):
    """It keeps nothing itself, and never changes a run."""

    moments: Mapping[str, tuple[str, ...]]  # Each with the names of its details.
    spans: Mapping[str, str]  # Each with the moment at which its counts start again.
    facts: Mapping[str, Callable[[Any], Value]]  # Read off the run, once the tick is over.
    names: Mapping[str, str]  # The facts and details that hold a key, each with its kind.
    words: Mapping[str, tuple[str, ...]] = {}  # Those that hold one of a few words.
    collected: tuple[str, ...]  # The kinds that the collection has.
    sees_quiet_ticks = False  # Whether a tick with no events can show the player something.

    @abstractmethod
    def hear(self, run: Any, events: list[Any]) -> Iterable[Moment]:
        """The moments among one tick's events, in order."""

    @abstractmethod
    def see(self, run: Any, events: list[Any]) -> Iterable[Sight]:
        """What the player has met on this tick. It may repeat itself."""

    @abstractmethod
    def prove(self, record: RunSummary, others: Sequence[RunSummary]) -> Proof:
        """`others` is all of the mode's records, for a run that has more than one."""

    def climbs(self, options: Options) -> bool:
        """Whether a win with these options opens the next ascension."""
        return True


@cache
def witness_of(mode: str) -> Witness:
    """The `WITNESS` of `rules/modes/KEY/witness.py`."""
    package = among(mode, MODES, "mode").replace("-", "_")
    witness: Witness = import_module(f"rules.modes.{package}.witness").WITNESS
    return witness
