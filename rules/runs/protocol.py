"""What a mode declares, so that sessions, recordings, saves, flags and menus can serve it."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import fields, replace
from typing import Any, ClassVar, Generic, Protocol, TypeVar

from rules.core import ContentError, DataError, MissingContentError, decode, require
from rules.core.codec import among
from rules.core.formats import Format, Json
from rules.core.tables import Library
from rules.runs.options import Options, RunSummary
from rules.runs.progression import Lock, Rung


class Run(Protocol):
    """A run of any mode. A tick is one input: a frame in the night, or a move in Daydream."""

    mode: ClassVar[str]
    seed: int
    edition: int

    @property
    def ticks(self) -> int: ...
    @property
    def nights_survived(self) -> int: ...
    @property
    def over(self) -> bool: ...
    def step(self, given: Any, /) -> list[Any]: ...
    def snapshot(self) -> Json: ...
    def report(self) -> Json: ...


class Inputs(Protocol):
    """How a recording writes a mode's inputs, as the rows of a list."""

    name: str  # Of the list.
    most: int  # Inputs in one recording.
    idle: Any  # The input of a player who does nothing, or None if the run waits for one.

    def write(self, count: int, given: Any, /) -> list[Any]:
        """The rows for one input that was given `count` times running."""

    def read(self, row: object, where: str, /) -> tuple[int, Any]: ...


class Bot(Protocol):
    def choose(self, run: Any, /) -> Any:
        """Its next input."""


class Log(ABC):
    """Watches a simulated run, for figures that its report lacks."""

    report: Json  # The run's, with the extras, once it has ended.

    @abstractmethod
    def note(self, run: Any, events: list[Any], /) -> None: ...

    def extras(self) -> Json:
        """More keys for the run's report."""
        return {}

    def trace(self) -> Iterable[Json]:
        """The lines of `--trace`."""
        return ()


Bots = Mapping[str, Callable[[], Bot]]
R = TypeVar("R", bound=Run)


class Mode(ABC, Generic[R]):
    key: str  # As `--mode` spells it.
    title: str
    blurb: str  # One line for the menu.
    scored_in = "nights"  # Or "fights": what a summary's score counts.
    library: Library[Any]
    options: tuple[str, ...]  # The fields of `Options` that it takes, beside seed and edition.
    defaults: Mapping[str, str] = {}  # Where that is not the first of an option's choices.
    bots: Bots
    log: type[Log]
    inputs: Inputs
    snapshots: Format
    state_name = "state"  # Where a snapshot holds the run.
    traces = False

    def editions(self) -> list[int]:
        return list(self.library.editions())

    def choices(self, edition: int | None = None) -> dict[str, Mapping[str, Any]]:
        """The rows, each with a `name`, that an option such as "character" chooses among."""
        return {}

    def locks(self, edition: int | None = None) -> Mapping[str, Lock]:
        """What a player's profile begins without, in the order that it is meant to open."""
        return self.library.load(edition).locks if "locked" in self.options else {}

    def ladder(self, edition: int | None = None) -> Sequence[Rung]:
        """The rule that each ascension adds, from the first."""
        return self.library.load(edition).ladder if "ascension" in self.options else ()

    def settle(self, options: Options) -> Options:
        """The options with every default filled in, or a `DataError` that names a wrong one."""
        for each in fields(Options):
            given = getattr(options, each.name) != each.default
            if given and each.name not in ("seed", "edition", *self.options):
                raise DataError(f"--{each.name} does not apply to {self.key}")
        editions = self.editions()
        edition = editions[-1] if options.edition is None else options.edition
        chosen: dict[str, Any] = {"edition": among(edition, editions, "edition")}
        for name, rows in self.choices(edition).items():
            usual = self.defaults.get(name) or next(iter(rows))
            chosen[name] = among(getattr(options, name) or usual, rows, name)
        if options.ascension > (top := len(self.ladder(edition))):
            raise DataError(f"--ascension: edition {edition} of {self.key} goes up to {top}")
        locks = self.locks(edition)
        chosen["locked"] = tuple(sorted({among(key, locks, "locked") for key in options.locked}))
        return replace(options, **chosen)

    def start(self, options: Options) -> R:
        options = self.settle(options)
        return self._start(self.library.load(options.edition), options)

    def restore(self, snapshot: object, content: Any = None) -> R:
        """The run that gave a snapshot, in its own edition.

        `content` stands in for the game's own tables, and knows its `edition` and `library`.
        It raises `ContentError` where the tables are to blame, and otherwise `DataError`.
        """
        data = self.snapshots.upgraded(snapshot)
        library = content.library if content else self.library
        state = data.get(self.state_name)
        require(isinstance(state, dict), self.state_name, "expected an object")
        edition = decode(int, data[self.state_name].get("edition", 1), where="edition")
        if content is None or content.edition != edition:
            content = library.load(edition)
        try:
            return self._restore(content, state)
        except ContentError:
            raise
        except DataError as error:
            if library.differs(edition, data.get("fingerprint")):
                raise MissingContentError(f"{error}; the content has changed since") from None
            raise

    def bot(self, name: str) -> Callable[[R], Any]:
        """A new player of this name: given the run, it returns its next input."""
        if name not in self.bots:
            raise DataError(f"unknown bot {name!r}: {self.key} has {', '.join(self.bots)}")
        return self.bots[name]().choose

    def can_continue(self, run: R) -> bool:
        """Whether a save of it is worth keeping: it is not lost, and a win may be played on."""
        return not run.over

    def build_of(self, run: R) -> dict[str, dict[str, int]]:
        """What the run holds, for the records: by kind, each key with its rank or its copies."""
        return {}

    def upgrade_recording(self, data: Json) -> Json:
        """A version 1 recording, with a snapshot as its `start` if it had none."""
        return data

    @abstractmethod
    def options_of(self, run: R) -> Options:
        """What the run was started with."""

    @abstractmethod
    def summary(self, run: R) -> RunSummary:
        """Its score, outcome, variant and tallies. A session adds the rest."""

    @abstractmethod
    def listing(self, edition: int | None = None) -> dict[str, list[str]]:
        """The keys of each kind of content, for `python3 -m rules content`."""

    @abstractmethod
    def figures(self, logs: Sequence[Any]) -> Json:
        """What `simulate` prints beside the runs."""

    @abstractmethod
    def _start(self, content: Any, options: Options) -> R: ...

    @abstractmethod
    def _restore(self, content: Any, state: object) -> R: ...
