"""Dataclasses to plain JSON values and back, checked against their type annotations.

It knows bool, int, float, str, enums, `X | None`, lists, tuples, dicts with text keys, dataclasses
and `Keyed` content. `Annotated[int, Between(0, 9)]` narrows a number.
"""

import json
from collections.abc import Callable, Mapping
from dataclasses import dataclass, fields
from enum import Enum
from functools import cache
from hashlib import sha256
from types import MappingProxyType, NoneType, UnionType
from typing import Annotated, Any, NoReturn, TypeVar, Union, get_args, get_origin, get_type_hints

from rules.core.reading import DataError, shown

_T = TypeVar("_T")

MAX_ITEMS = 100_000
MAX_TEXT = 200

# For `field(metadata=UNSAVED)`: left out by `encode`, and left at its default by `decode`.
UNSAVED = MappingProxyType({"saved": False})


@dataclass(frozen=True, slots=True)
class Between:
    low: float
    high: float


@dataclass(frozen=True, slots=True)
class Keyed:
    """A row of content. It is saved as its key, and looked up again on loading."""

    key: str


Tables = Mapping[type, Mapping[str, Any]]
_ANY_NUMBER = Between(-(10**12), 10**12)


def encode(value: Any) -> Any:
    """A dataclass as plain JSON values."""
    kind: Any = type(value)
    return _encoder(kind)(value)


def decode(
    kind: type[_T], data: object, tables: Tables | None = None, where: str = "", **unsaved: Any
) -> _T:
    """The reverse of `encode`, or a `DataError` that names the field at fault.

    `tables` holds the rows of each `Keyed` class; `unsaved` fills fields marked `UNSAVED`.
    """
    if unsaved:
        return kind(**_read_fields(kind, data, tables or {}, where), **unsaved)
    value: _T = _read(kind, data, tables or {}, where)
    return value


def digest_of(data: object) -> str:
    """A short hash of plain JSON values, the same on every machine."""
    text = json.dumps(data, sort_keys=True, separators=(",", ":"), allow_nan=False)
    return sha256(text.encode()).hexdigest()[:16]


@cache
def _saved_fields(kind: Any) -> dict[str, Any]:
    hints = get_type_hints(kind, include_extras=True)
    return {each.name: hints[each.name] for each in fields(kind) if each.metadata != UNSAVED}


def _optional(parts: tuple[Any, ...]) -> Any:
    (kind,) = (part for part in parts if part is not NoneType)
    return kind


@cache
def _encoder(kind: Any) -> Callable[[Any], Any]:
    origin, parts = get_origin(kind), get_args(kind)
    if origin is Annotated:
        return _encoder(parts[0])
    if origin in (Union, UnionType):
        some = _encoder(_optional(parts))
        return lambda value: None if value is None else some(value)
    if origin is dict:
        entry = _encoder(parts[1])
        return lambda value: {str(key): entry(each) for key, each in value.items()}
    if origin is list or (origin is tuple and parts[-1] is ...):
        item = _encoder(parts[0])
        return lambda value: [item(each) for each in value]
    if origin is tuple:
        items = [_encoder(part) for part in parts]
        return lambda value: [write(each) for write, each in zip(items, value, strict=True)]
    if issubclass(kind, Enum):
        return lambda value: value.value
    if issubclass(kind, Keyed):
        return lambda value: value.key
    if kind not in (bool, int, float, str):
        writers = [(name, _encoder(hint)) for name, hint in _saved_fields(kind).items()]
        return lambda value: {name: write(getattr(value, name)) for name, write in writers}
    # Converting makes a 0 in a float field hash like the 0.0 that it loads as.
    convert: Callable[[Any], Any] = kind
    return convert


def _refuse(where: str, expected: str, data: object) -> NoReturn:
    raise DataError(f"{where or 'the data'}: expected {expected}, found {shown(data)}")


def _read(kind: Any, data: Any, tables: Tables, where: str) -> Any:
    origin, parts = get_origin(kind), get_args(kind)
    if origin is Annotated:
        return _read_number(parts[0], parts[1], data, where)
    if kind in (int, float):
        return _read_number(kind, _ANY_NUMBER, data, where)
    if kind is bool:
        return data if type(data) is bool else _refuse(where, "true or false", data)
    if kind is str:
        if not isinstance(data, str) or len(data) > MAX_TEXT:
            _refuse(where, f"text of at most {MAX_TEXT} characters", data)
        return data
    if origin in (Union, UnionType):
        return None if data is None else _read(_optional(parts), data, tables, where)
    if origin is not None:
        return _read_container(origin, parts, data, tables, where)
    if issubclass(kind, Enum | Keyed):
        rows = {each.value: each for each in kind} if issubclass(kind, Enum) else tables[kind]
        if type(data) not in (str, int) or data not in rows:
            _refuse(where, f"a known {kind.__name__.lower()}", data)
        return rows[data]
    return kind(**_read_fields(kind, data, tables, where))


def _read_number(kind: Any, bounds: Between, data: Any, where: str) -> Any:
    if type(data) not in (int, kind) or not bounds.low <= data <= bounds.high:
        number = "a whole number" if kind is int else "a number"
        _refuse(where, f"{number} from {bounds.low:,} to {bounds.high:,}", data)
    return kind(data)


def _read_container(
    origin: Any, parts: tuple[Any, ...], data: Any, tables: Tables, where: str
) -> Any:
    if type(data) is not (dict if origin is dict else list) or len(data) > MAX_ITEMS:
        container = "an object" if origin is dict else "a list"
        _refuse(where, f"{container} of at most {MAX_ITEMS:,} items", data)
    if isinstance(data, dict):
        return {
            _read(parts[0], key, tables, where): _read(
                parts[1], each, tables, f"{where}[{shown(key)}]"
            )
            for key, each in data.items()
        }
    if origin is list or parts[-1] is ...:
        parts = parts[:1] * len(data)
    elif len(data) != len(parts):
        _refuse(where, f"a list of {len(parts)}", data)
    return origin(_read(part, data[i], tables, f"{where}[{i}]") for i, part in enumerate(parts))


def _read_fields(kind: Any, data: Any, tables: Tables, where: str) -> dict[str, Any]:
    if not isinstance(data, dict):
        _refuse(where, "an object", data)
    hints, prefix = _saved_fields(kind), f"{where}." if where else ""
    for name in hints:
        if name not in data:
            raise DataError(f"{prefix}{name}: it is missing")
    for name in data:
        if name not in hints:
            raise DataError(f"{where or 'the data'}: unknown field {shown(name)}")
    return {name: _read(hint, data[name], tables, prefix + name) for name, hint in hints.items()}
