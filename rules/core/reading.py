"""Reading JSON and TOML that anyone may have written: bounded, and refused with the cause named."""

import codecs
import json
import re
import tomllib
from itertools import accumulate
from math import isfinite
from os import PathLike
from typing import Any

MAX_BYTES = 4 * 1024 * 1024
MAX_DEPTH = 32
MAX_DIGITS = 40
# Parsed, two bytes of JSON can take a hundred of memory. The longest recording is within these.
MAX_MARKS = {"[": 1_000_000, "{": 200_000, '"': 1_600_000, ",": 5_600_000}
MAX_TOML_BYTES = 256 * 1024
MAX_TOML_DEPTH = 12  # Of brackets, and of the dots in one key, which take time by their square.

_STRING = re.compile(r'"(?:[^"\\]++|\\.)*+"?', re.DOTALL)
_TOML_STRING_OR_COMMENT = re.compile(
    r'"""(?:[^"\\]++|\\.|"(?!""))*+"{0,5}|"(?:[^"\\\n]++|\\.)*+"?|#[^\n]*+'
    r"|'''(?:[^']++|'(?!''))*+'{0,5}|'[^'\n]*+'?",
    re.DOTALL,
)
_TOML_WORD = re.compile(r"[^=,\n]+")
_NOT_BRACKETS = re.compile(r"[^\[\]{}]+")
_NESTING = {"[": 1, "{": 1, "]": -1, "}": -1}


class DataError(ValueError):
    """A file or a value is unusable. The message is one line, fit to show to a player."""


class NewerVersionError(DataError):
    """The data is from a later release, so it is not damaged and must be left alone."""


class ContentError(DataError):
    """A content table is at fault, so a save that needs it is not damaged."""


class MissingContentError(ContentError):
    """A save names something that the content lacks, or was made with other numbers."""


class IllegalInputError(ValueError):
    """The run cannot take this input now, and is unchanged."""


def read_json(
    path: str | PathLike[str], *, max_bytes: int = MAX_BYTES, max_depth: int = MAX_DEPTH
) -> Any:
    """`parse_json` of a file, of which no more than the limit is read. May raise `OSError`."""
    with open(path, "rb") as file:
        return parse_json(file.read(max_bytes + 1), max_bytes=max_bytes, max_depth=max_depth)


def parse_json(raw: bytes | str, *, max_bytes: int = MAX_BYTES, max_depth: int = MAX_DEPTH) -> Any:
    """Parse UTF-8 or UTF-16 JSON, with or without a byte order mark, or raise `DataError`."""
    text = _text_of(raw, max_bytes)
    if not text.strip():
        raise DataError("it is empty")
    for mark, most in MAX_MARKS.items():
        if text.count(mark) > most:
            raise DataError(f"it holds more than the limit of {most:,} of the mark {mark}")
    _check_nesting(_STRING.sub("", text), max_depth)
    try:
        return json.loads(text, parse_int=_whole, parse_float=_real, parse_constant=_real)
    except json.JSONDecodeError as error:
        where = f"line {error.lineno}, column {error.colno}"
        raise DataError(f"it is not valid JSON at {where} ({error.msg})") from None


def parse_toml(raw: bytes) -> dict[str, Any]:
    """Parse TOML in the same encodings as JSON, or raise `DataError`."""
    text = _text_of(raw, MAX_TOML_BYTES)
    bare = _TOML_STRING_OR_COMMENT.sub("", text)
    _check_nesting(bare, MAX_TOML_DEPTH)
    if any(word.count(".") >= MAX_TOML_DEPTH for word in _TOML_WORD.findall(bare)):
        raise DataError(f"it has a key of more than {MAX_TOML_DEPTH} dotted parts")
    try:
        return tomllib.loads(text)
    except ValueError as error:
        raise DataError(f"it is not valid TOML: {error}") from None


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


def _text_of(raw: bytes | str, max_bytes: int) -> str:
    if len(raw) > max_bytes:
        raise DataError(f"it is larger than the limit of {max_bytes:,} bytes")
    if isinstance(raw, str):
        return raw.lstrip("\ufeff")
    wide = raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    try:
        return raw.decode("utf-16" if wide else "utf-8").lstrip("\ufeff")
    except UnicodeDecodeError as error:
        raise DataError(f"it is not {error.encoding.upper()} text at byte {error.start}") from None


def _check_nesting(bare: str, max_depth: int) -> None:
    """Before parsing, because a parser's recursion can overflow a small thread's stack."""
    brackets = _NOT_BRACKETS.sub("", bare)
    if any(depth > max_depth for depth in accumulate(map(_NESTING.__getitem__, brackets))):
        raise DataError(f"it is nested deeper than the limit of {max_depth} levels")


def _whole(text: str) -> int:
    if len(text) > MAX_DIGITS:
        raise DataError(f"it holds a number of more than {MAX_DIGITS} digits")
    return int(text)


def _real(text: str) -> float:
    if not isfinite(value := float(text)):
        raise DataError(f"it holds a number that is not finite ({text[:20]})")
    return value
