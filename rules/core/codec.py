"""Dataclasses to plain JSON values and back, checked against their type annotations.

It knows bool, int, float, str, enums, `Literal`, `X | None`, lists, tuples, frozensets, mappings,
dataclasses and `Keyed` content. `Annotated[int, Between(0, 9)]` narrows a number, or the length of
a list or a text.
"""

import json
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, fields
from difflib import get_close_matches
from enum import Enum
from functools import cache
from hashlib import sha256
from types import MappingProxyType, NoneType, UnionType
from typing import (
    Annotated,
    Any,
    Literal,
    NamedTuple,
    NoReturn,
    TypeVar,
    Union,
    get_args,
    get_origin,
    get_type_hints,
)

from rules.core.reading import DataError, MissingContentError, shown

_T = TypeVar("_T")

MAX_ITEMS = 100_000
MAX_TEXT = 240

# For `field(metadata=UNSAVED)`: left out by `encode`, and left at its default by `decode`.
UNSAVED = MappingProxyType({"saved": False})


def saved(*, since: int = 1, name: str = "") -> Mapping[str, Any]:
    """For `field(metadata=...)`, when a class changes after its saves are in players' hands.

    A field added `since` an edition needs a default. It is always saved, but an older save may
    lack it, and it stays out of the digest of earlier editions. A field that is renamed in the
    code keeps its old `name` in saves and digests.
    """
    return {"since": since, "name": name}


@dataclass(frozen=True, slots=True)
class Between:
    low: float
    high: float


@dataclass(frozen=True, slots=True)
class Keyed:
    """A row of content. It is saved as its key, and looked up again on loading."""

    key: str


class Slot(NamedTuple):
    """One field of a dataclass, as a file holds it."""

    attribute: str
    hint: Any
    optional: bool
    since: int = 1


Tables = Mapping[type, Mapping[str, Any]]
_ANY_NUMBER = Between(-(10**12), 10**12)


def encode(value: Any, edition: int | None = None) -> Any:
    """A dataclass as plain JSON values: all of it, or only the fields that `edition` had."""
    kind: Any = type(value)
    return _encoder(kind, edition)(value)


def decode(
    kind: type[_T], data: object, tables: Tables | None = None, where: str = "", **unsaved: Any
) -> _T:
    """The reverse of `encode`, or a `DataError` that names the field at fault.

    `tables` holds the rows of each `Keyed` class; `unsaved` fills fields marked `UNSAVED`.
    """
    decoder = Decoder(tables or {})
    value: _T = (
        decoder.row(kind, data, where, **unsaved) if unsaved else decoder.read(kind, data, where)
    )
    return value


def digest_of(data: object) -> str:
    """A short hash of plain JSON values, the same on every machine."""
    text = json.dumps(data, sort_keys=True, separators=(",", ":"), allow_nan=False)
    return sha256(text.encode()).hexdigest()[:16]


def require(holds: object, field: str, trouble: str) -> None:
    """Refuse what has the right types and still makes no sense."""
    if not holds:
        raise DataError(f"{field}: {trouble}")


def among(value: Any, known: Collection[Any], where: str) -> Any:
    """`value` if it is known. Otherwise the error lists the choices, or suggests the nearest."""
    if type(value) not in (str, int) or value not in known:
        names = [str(each) for each in known]
        listed = ", ".join(names)
        wanted = f"one of {listed}" if 0 < len(listed) <= 100 else "a known name"
        refuse(where, wanted, value, _nearest(value, names))
    return value


def refuse(where: str, expected: str, data: object, hint: str = "") -> NoReturn:
    raise DataError(f"{where or 'the data'}: expected {expected}, found {shown(data)}{hint}")


def inside(where: str, name: str) -> str:
    """The path of a field. A path that is only a file's name ends with a colon."""
    return f"{where}{' ' if where.endswith(':') else '.'}{name}" if where else name


class Decoder:
    """Reads a save. The reader of content tables extends it."""

    def __init__(self, tables: Tables) -> None:
        self.tables = tables

    def read(self, kind: Any, data: Any, where: str, bounds: Between | None = None) -> Any:
        origin, parts = get_origin(kind), get_args(kind)
        if origin is Annotated:
            marked = [each for each in parts[1:] if isinstance(each, Between)]
            return self.read(parts[0], data, where, marked[-1] if marked else None)
        if kind in (int, float):
            return _number(kind, bounds or _ANY_NUMBER, data, where)
        if kind is bool:
            return data if type(data) is bool else refuse(where, "true or false", data)
        if kind is str:
            return self.text(_sized(str, bounds or Between(0, MAX_TEXT), data, where), where)
        if origin in (Union, UnionType):
            return None if data is None else self.read(_optional(parts), data, where, bounds)
        if origin is Literal:
            return among(data, parts, where)
        if origin in (dict, Mapping):
            return self.mapping(parts[0], parts[1], _sized(dict, bounds, data, where), where)
        if origin is not None:
            if origin is tuple and parts[-1] is not ...:
                _sized(list, Between(len(parts), len(parts)), data, where)
            else:
                parts = parts[:1] * len(_sized(list, bounds, data, where))
            return origin(self.read(part, data[i], f"{where}[{i}]") for i, part in enumerate(parts))
        if issubclass(kind, Enum):
            return kind(among(data, [each.value for each in kind], where))
        if issubclass(kind, Keyed):
            return self.look_up(kind, data, where)
        return self.row(kind, data, where)

    def text(self, text: str, where: str) -> str:
        return text if text.isprintable() else refuse(where, "printable text", text)

    def mapping(self, keys: Any, values: Any, data: dict[str, Any], where: str) -> Any:
        return {
            self.read(keys, key, where): self.read(values, each, f"{where}[{shown(key)}]")
            for key, each in data.items()
        }

    def look_up(self, kind: type, key: Any, where: str) -> Any:
        if self.read(str, key, where) not in self.tables[kind]:
            thing = "".join(f" {c.lower()}" if c.isupper() else c for c in kind.__name__)
            raise MissingContentError(f"{where}: there is no{thing} {shown(key)}")
        return self.tables[kind][key]

    def row(self, kind: type[_T], data: Any, where: str, /, **given: Any) -> _T:
        """A dataclass from an object. `given` holds the fields that the object does not."""
        slots = {name: slot for name, slot in self.slots(kind).items() if name not in given}
        for name in _sized(dict, None, data, where):
            if name not in slots:
                unknown = f"unknown field {shown(name)}{_nearest(name, slots)}"
                raise DataError(f"{where.rstrip(':') or 'the data'}: {unknown}")
        for name, slot in slots.items():
            if name in data:
                given[slot.attribute] = self.read(slot.hint, data[name], inside(where, name))
            else:
                require(slot.optional, inside(where, name), "it is missing")
        return kind(**given)

    def slots(self, kind: Any) -> dict[str, Slot]:
        return _saved_slots(kind)


@cache
def _saved_slots(kind: Any) -> dict[str, Slot]:
    hints, slots = get_type_hints(kind, include_extras=True), {}
    for each in fields(kind):
        if each.metadata.get("saved", True):
            name, since = each.metadata.get("name") or each.name, each.metadata.get("since", 1)
            slots[name] = Slot(each.name, hints[each.name], since > 1, since)
    return slots


def _optional(parts: tuple[Any, ...]) -> Any:
    (kind,) = (part for part in parts if part is not NoneType)
    return kind


@cache
def _encoder(kind: Any, edition: int | None) -> Callable[[Any], Any]:
    origin, parts = get_origin(kind), get_args(kind)
    if origin is Annotated:
        return _encoder(parts[0], edition)
    if origin is Literal:
        return lambda value: value
    if origin in (Union, UnionType):
        some = _encoder(_optional(parts), edition)
        return lambda value: None if value is None else some(value)
    if origin in (dict, Mapping):
        entry = _encoder(parts[1], edition)
        return lambda value: {str(key): entry(each) for key, each in value.items()}
    if origin is tuple and parts[-1] is not ...:
        items = [_encoder(part, edition) for part in parts]
        return lambda value: [write(each) for write, each in zip(items, value, strict=True)]
    if origin is not None:
        item, order = _encoder(parts[0], edition), sorted if origin is frozenset else list
        return lambda value: order(map(item, value))
    if issubclass(kind, Enum):
        return lambda value: value.value
    if issubclass(kind, Keyed):
        return lambda value: value.key
    if kind not in (bool, int, float, str):
        writers = [
            (name, slot.attribute, _encoder(slot.hint, edition))
            for name, slot in _saved_slots(kind).items()
            if edition is None or slot.since <= edition
        ]
        return lambda value: {name: write(getattr(value, own)) for name, own, write in writers}
    # Converting makes a 0 in a float field hash like the 0.0 that it loads as.
    convert: Callable[[Any], Any] = kind
    return convert


def _number(kind: Any, bounds: Between, data: Any, where: str) -> Any:
    if type(data) not in (int, kind) or not bounds.low <= data <= bounds.high:
        number = "a whole number" if kind is int else "a number"
        refuse(where, f"{number} from {bounds.low:,} to {bounds.high:,}", data)
    return kind(data)


def _sized(kind: Any, bounds: Between | None, data: Any, where: str) -> Any:
    low, high = (bounds.low, bounds.high) if bounds else (0, MAX_ITEMS)
    if type(data) is not kind or not low <= len(data) <= high:
        size = f"{low}" if low == high else f"{low} to {high:,}" if low else f"at most {high:,}"
        names = {str: "text of {} characters", list: "a list of {}", dict: "a table of {} entries"}
        refuse(where, names[kind].format(size), data)
    return data


def _nearest(value: object, known: Collection[str]) -> str:
    close = get_close_matches(value[:40], known, 1) if isinstance(value, str) else []
    return f' (did you mean "{close[0]}"?)' if close else ""
