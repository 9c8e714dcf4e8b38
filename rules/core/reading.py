"""Reading JSON that anyone may have written: bounded, and refused with the cause named."""

import codecs
import json
import re
from itertools import accumulate
from math import isfinite
from os import PathLike
from typing import Any

MAX_BYTES = 4 * 1024 * 1024
MAX_DEPTH = 32
MAX_DIGITS = 40

_STRING = re.compile(r'"(?:[^"\\]++|\\.)*+"?', re.DOTALL)
_NOT_BRACKETS = re.compile(r"[^\[\]{}]+")
_NESTING = {"[": 1, "{": 1, "]": -1, "}": -1}


class DataError(ValueError):
    """A file or a value is unusable. The message is one line, fit to show to a player."""


class NewerVersionError(DataError):
    """The data is from a later release, so it is not damaged and must be left alone."""


def read_json(
    path: str | PathLike[str], *, max_bytes: int = MAX_BYTES, max_depth: int = MAX_DEPTH
) -> Any:
    """`parse_json` of a file, of which no more than the limit is read. May raise `OSError`."""
    with open(path, "rb") as file:
        return parse_json(file.read(max_bytes + 1), max_bytes=max_bytes, max_depth=max_depth)


def parse_json(raw: bytes | str, *, max_bytes: int = MAX_BYTES, max_depth: int = MAX_DEPTH) -> Any:
    """Parse UTF-8 or UTF-16 JSON, with or without a byte order mark, or raise `DataError`."""
    if len(raw) > max_bytes:
        raise DataError(f"it is larger than the limit of {max_bytes:,} bytes")
    text = (raw if isinstance(raw, str) else _text_of(raw)).lstrip("\ufeff")
    if not text.strip():
        raise DataError("it is empty")
    brackets = _NOT_BRACKETS.sub("", _STRING.sub("", text))
    if any(depth > max_depth for depth in accumulate(map(_NESTING.__getitem__, brackets))):
        raise DataError(f"it is nested deeper than the limit of {max_depth} levels")
    try:
        return json.loads(text, parse_int=_whole, parse_float=_real, parse_constant=_real)
    except json.JSONDecodeError as error:
        where = f"line {error.lineno}, column {error.colno}"
        raise DataError(f"it is not valid JSON at {where} ({error.msg})") from None


def check_header(data: object, format_name: str, newest: int) -> dict[str, Any]:
    """`data`, if it is an object with this `format` and a `version` from 1 to `newest`."""
    if not isinstance(data, dict) or data.get("format") != format_name:
        raise DataError(f'it is not a JSON object with "format": "{format_name}"')
    version = data.get("version")
    if type(version) is not int or version < 1:
        raise DataError(f"version: expected a whole number from 1, found {shown(version)}")
    if version > newest:
        raise NewerVersionError(
            f"it has version {version}, from a newer Count Dawn; this one reads up to {newest}"
        )
    return data


def shown(value: object) -> str:
    """A value as an error message quotes it: short, and on one line."""
    if isinstance(value, dict | list):
        return "an object" if isinstance(value, dict) else f"a list of {len(value)}"
    if isinstance(value, int) and value.bit_length() > 128:
        return "a huge number"
    text = json.dumps(value, default=repr)
    return text if len(text) <= 40 else text[:37] + "..."


def _text_of(raw: bytes) -> str:
    wide = raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    try:
        return raw.decode("utf-16" if wide else "utf-8")
    except UnicodeDecodeError as error:
        raise DataError(f"it is not {error.encoding.upper()} text at byte {error.start}") from None


def _whole(text: str) -> int:
    if len(text) > MAX_DIGITS:
        raise DataError(f"it holds a number of more than {MAX_DIGITS} digits")
    return int(text)


def _real(text: str) -> float:
    if not isfinite(value := float(text)):
        raise DataError(f"it holds a number that is not finite ({text[:20]})")
    return value
