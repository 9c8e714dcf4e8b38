"""Content tables: TOML rows read straight into annotated dataclasses, for one edition.

A field with no default must be in the row, and a field that the class lacks is refused. A field
whose type is `Keyed` holds the key of a row that was read earlier. A row may start as a copy of an
earlier one of its class, with `like = "its_key"`. A class with a `check` method has it called on
each row, to `require` whatever types cannot say. Every complaint names the file, row and field.
"""

import re
from collections.abc import Callable, Mapping
from dataclasses import MISSING, fields
from functools import cache
from importlib.resources import files
from math import radians
from typing import Annotated, Any, Generic, TypeVar, get_args, get_type_hints

from rules.core.codec import (
    MAX_TEXT,
    Between,
    Decoder,
    Keyed,
    Slot,
    among,
    digest_of,
    inside,
    require,
)
from rules.core.editions import Marks
from rules.core.frozen import Frozen
from rules.core.reading import (
    MAX_TOML_BYTES,
    ContentError,
    DataError,
    MissingContentError,
    parse_toml,
    shown,
)
from rules.core.timing import ticks

_T = TypeVar("_T")
_KEY = re.compile(r"[a-z][a-z0-9_]{0,39}")


class Unit(Frozen):
    """The table's field ends in `_suffix`, and is converted once its bounds are checked."""

    suffix: str
    convert: Callable[[Any], Any]


class KeyOf(Frozen):
    """For text that names a row of the class `kind`, which may be read later, or be its own."""

    kind: str


_COSMETIC = "cosmetic"

# `cooldown: Duration` is written `cooldown_ms = 350` and read as ticks.
Duration = Annotated[int, Between(0, 3_600_000), Unit("ms", lambda ms: ticks(ms=ms))]
# `arc: Angle` is written `arc_degrees = 55` and read as radians.
Angle = Annotated[float, Between(-360, 360), Unit("degrees", radians)]
# A name, a story or a picture. It cannot change play, so it stays out of the fingerprint.
Words = Annotated[str, Between(1, MAX_TEXT), _COSMETIC]


class TableReader(Decoder):
    """What a mode's `build` function is handed."""

    def __init__(self, read: Callable[[str], bytes], marks: Marks) -> None:
        self.tables: dict[type, dict[str, Any]] = {}
        self.edition = marks.edition
        self.named: list[tuple[str, str, str]] = []  # Each `KeyOf` so far: its kind, key and path.
        self._read, self._marks = read, marks
        self._written: dict[type, dict[str, Any]] = {}  # Each row as its file has it, for `like`.
        self._homes: dict[tuple[type, str], str] = {}
        self._values: list[tuple[str, Any]] = []

    def file(self, name: str) -> dict[str, Any]:
        """The plain values of a file, in this edition."""
        table: dict[str, Any] = self._marks.apply(_parse(name, self._read), f"{name}:")
        return table

    def table(self, name: str, kind: type[_T], /, **given: Any) -> _T:
        """A whole file as one dataclass, such as a mode's tuning."""
        return self.row(kind, self.file(name), f"{name}:", **given)

    def rows(self, name: str, kind: type[_T], /, **given: Any) -> dict[str, _T]:
        """A file of `Keyed` rows, in its order. Files that are read later can name them."""
        rows = self.entries(kind, self.file(name), f"{name}:", **given)
        self.add(kind, rows, name)
        return rows

    def add(self, kind: type, rows: Mapping[str, Any], file: str) -> None:
        """Make a file's rows known by their keys."""
        for key in rows:
            home = self._homes.setdefault((kind, key), file)
            require(home == file, f"{file}: {key}", f"{home} has a row of this name too")
        self.tables.setdefault(kind, {}).update(rows)

    def entries(
        self, kind: type[_T], data: dict[str, Any], where: str, /, **given: Any
    ) -> dict[str, _T]:
        written, rows = self._written.setdefault(kind, {}), {}
        for key, row in data.items():
            require(_KEY.fullmatch(key), inside(where, shown(key)), "a key has a to z, 0 to 9 or _")
            at = inside(where, key)
            if isinstance(row, dict) and "like" in row:
                row = written[among(row["like"], written, inside(at, "like"))] | row
                del row["like"]
            written[key] = row
            rows[key] = self.row(kind, row, at, key=key, **given)
        return rows

    def finish(self) -> str:
        """Check the keys that could not be checked sooner, and return the fingerprint."""
        known = {kind.__name__: rows for kind, rows in self.tables.items()}
        for kind, key, where in self.named:
            among(key, known.get(kind, ()), where)
        return digest_of(self._values)

    def read(self, kind: Any, data: Any, where: str, bounds: Between | None = None) -> Any:
        noted, marks = len(self._values), getattr(kind, "__metadata__", ())
        value = super().read(kind, data, where, bounds)
        if _COSMETIC in marks:
            del self._values[noted:]
        elif len(self._values) == noted and not isinstance(data, dict | list):
            self._values.append((where, data))
        for mark in marks:
            if isinstance(mark, Unit):
                try:
                    value = mark.convert(value)
                except DataError as error:
                    raise DataError(f"{where}: {error}") from None
            elif isinstance(mark, KeyOf):
                self.named.append((mark.kind, value, where))
        return value

    def text(self, text: str, where: str) -> str:
        return text  # A story may have line breaks.

    def mapping(self, keys: Any, values: Any, data: dict[str, Any], where: str) -> Any:
        inline = any(isinstance(each, dict) for each in data.values())
        if inline and Keyed in getattr(values, "__mro__", ()):
            return self.entries(values, data, where)
        return {
            self.read(keys, key, where): self.read(values, each, inside(where, key))
            for key, each in data.items()
        }

    def look_up(self, kind: type, key: Any, where: str) -> Any:
        rows = self.tables.get(kind, {})
        return rows[among(key, rows, where)]

    def row(self, kind: type[_T], data: Any, where: str, /, **given: Any) -> _T:
        row = super().row(kind, data, where, **given)
        try:
            getattr(row, "check", bool)()
        except DataError as error:
            raise DataError(inside(where, str(error))) from None
        return row

    def slots(self, kind: Any) -> dict[str, Slot]:
        return _table_slots(kind)


class Edition(Frozen):
    """A row of `editions.toml`."""

    text: Words  # What it brought, in one line.
    fingerprint: str = ""  # Of its tables as they were released. Empty until then.


class _Built(Frozen, Generic[_T]):
    content: _T
    fingerprint: str
    sources: dict[str, bytes]


class Library(Generic[_T]):
    """One mode's folder in `rules/content`, from which `build` makes the content of an edition.

    An edition is built once, and again when one of its files has changed. A file of another
    folder is named with that folder, as in "arena/rooms.toml".
    """

    def __init__(
        self,
        folder: str,
        build: Callable[[TableReader], _T],
        read: Callable[[str], bytes] | None = None,
    ) -> None:
        self.folder, self.read = folder, read or self.shipped
        self._build = build
        self._built: dict[int, _Built[_T]] = {}

    def shipped(self, name: str) -> bytes:
        path = files("rules.content").joinpath(name if "/" in name else f"{self.folder}/{name}")
        with path.open("rb") as file:
            return file.read(MAX_TOML_BYTES + 1)

    def editions(self) -> dict[int, Edition]:
        """By number, from 1 to the newest."""
        name, reader = "editions.toml", TableReader(self.read, Marks(self.folder, 1, 1))
        try:
            rows = _parse(name, self.read)
            numbers = [str(number + 1) for number in range(len(rows) or 1)]
            require(list(rows) == numbers, name, "expected the rows [1], [2] and so on, in order")
            return {int(n): reader.row(Edition, row, f"{name}: {n}") for n, row in rows.items()}
        except DataError as error:
            raise ContentError(str(error)) from None

    def load(self, edition: int | None = None) -> _T:
        """The content of an edition, or of the newest. A bad table raises `ContentError`."""
        return self._current(edition).content

    def fingerprint(self, edition: int | None = None) -> str:
        """A short hash of every value that can change how the edition plays."""
        return self._current(edition).fingerprint

    def differs(self, edition: int, fingerprint: object) -> bool:
        """Whether the edition has changed since a file noted this fingerprint of it.

        A file that noted none is taken to come from the edition as it was released.
        """
        now = self.fingerprint(edition)
        return (fingerprint or self.editions()[edition].fingerprint or now) != now

    def _current(self, edition: int | None) -> _Built[_T]:
        newest = len(self.editions())
        number = newest if edition is None else edition
        if not 1 <= number <= newest:
            raise MissingContentError(f"edition: there is no edition {shown(number)} of this mode")
        built = self._built.get(number)
        if built is None or self._has_changed(built):
            built = self._built[number] = self._make(Marks(self.folder, number, newest))
        return built

    def _has_changed(self, built: _Built[_T]) -> bool:
        try:
            return any(self.read(name) != raw for name, raw in built.sources.items())
        except OSError:
            return True

    def _make(self, marks: Marks) -> _Built[_T]:
        sources: dict[str, bytes] = {}
        reader = TableReader(lambda name: sources.setdefault(name, self.read(name)), marks)
        try:
            return _Built(self._build(reader), reader.finish(), sources)
        except DataError as error:
            older = f" (in edition {marks.edition})" if marks.edition < marks.newest else ""
            raise ContentError(f"{error}{older}") from None


def _parse(name: str, read: Callable[[str], bytes]) -> dict[str, Any]:
    try:
        return parse_toml(read(name))
    except OSError as error:
        raise DataError(f"{name}: it cannot be read ({error.strerror})") from None
    except DataError as error:
        raise DataError(f"{name}: {error}") from None


@cache
def _table_slots(kind: Any) -> dict[str, Slot]:
    hints, slots = get_type_hints(kind, include_extras=True), {}
    for each in fields(kind):
        if each.init and each.metadata.get("saved", True):
            optional = each.default is not MISSING or each.default_factory is not MISSING
            hint = hints[each.name]
            slots[each.name + _suffix(hint)] = Slot(each.name, hint, optional)
    return slots


def _suffix(hint: Any) -> str:
    if isinstance(hint, Unit):
        return hint.suffix and f"_{hint.suffix}"
    return max(map(_suffix, get_args(hint)), default="")
