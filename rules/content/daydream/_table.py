"""Reading a TOML table field by field, so that every complaint says where it is."""

import re
import tomllib
from collections.abc import Callable, Collection, Iterator
from difflib import get_close_matches
from enum import StrEnum
from typing import Any, NoReturn, TypeVar

from rules.core import DataError
from rules.core.reading import shown

MAX_BYTES = 256 * 1024
MAX_TEXT = 240

_E = TypeVar("_E", bound=StrEnum)
_KEY = re.compile(r"[a-z][a-z0-9_]{0,39}")


class Table:
    """A field with no default must be there, and `finish` refuses any that was not asked for."""

    def __init__(self, file: str, path: str, values: dict[str, Any]) -> None:
        self.file, self.path, self.values = file, path, values
        self._asked: set[str] = set()

    @classmethod
    def parse(cls, file: str, read: Callable[[str], bytes]) -> "Table":
        try:
            raw = read(file)
            if len(raw) > MAX_BYTES:
                raise ValueError(f"it is larger than the limit of {MAX_BYTES:,} bytes")
            wide = raw.startswith((b"\xff\xfe", b"\xfe\xff"))
            return cls(file, "", tomllib.loads(raw.decode("utf-16" if wide else "utf-8-sig")))
        except RecursionError:
            raise DataError(f"{file}: it is nested too deeply") from None
        except (OSError, ValueError) as error:
            raise DataError(f"{file}: {error}") from None

    def refuse(self, name: str, trouble: str) -> NoReturn:
        raise DataError(f"{self.file}: {self._inner(name)}: {trouble}")

    def finish(self) -> None:
        for name in self.values:
            if name not in self._asked:
                self.refuse(name, "unknown field" + _hint(name, self._asked))

    def number(self, name: str, default: int | None = None, low: int = 0, high: int = 999) -> int:
        value: int = self._get(name, int, "a whole number", default)
        if not low <= value <= high:
            self.refuse(name, f"expected a number from {low} to {high}, found {shown(value)}")
        return value

    def flag(self, name: str) -> bool:
        return bool(self._get(name, bool, "true or false", False))

    def text(self, name: str, default: str | None = None) -> str:
        value: str = self._get(name, str, "text", default)
        if len(value) > MAX_TEXT or (default is None and not value.strip()):
            self.refuse(name, f"expected text of 1 to {MAX_TEXT} characters")
        return value

    def key(self, name: str, known: Collection[str], default: str | None = None) -> str:
        value = self.text(name, default)
        return value if value == default else self.among(name, value, known)

    def keys(self, name: str, known: Collection[str], *, needed: bool = False) -> list[str]:
        values = self.items(name, needed=needed)
        return [self.among(f"{name}[{i}]", value, known) for i, value in enumerate(values)]

    def member(self, name: str, kind: type[_E]) -> _E:
        return kind(self.key(name, [each.value for each in kind]))

    def maybe(self, name: str, kind: type[_E]) -> _E | None:
        self._asked.add(name)
        return self.member(name, kind) if name in self.values else None

    def among(self, name: str, value: object, known: Collection[str]) -> str:
        if not isinstance(value, str) or value not in known:
            wanted = f"one of {', '.join(known)}" if len(known) <= 20 else "a known name"
            self.refuse(name, f"expected {wanted}, found {shown(value)}{_hint(value, known)}")
        return value

    def items(self, name: str, *, needed: bool = False) -> list[Any]:
        values: list[Any] = self._get(name, list, "a list", None if needed else [])
        if needed and not values:
            self.refuse(name, "it is empty")
        return values

    def table(self, name: str) -> "Table":
        return Table(self.file, self._inner(name), self._get(name, dict, "a table", None))

    def tables(self, name: str, *, needed: bool = False) -> list["Table"]:
        values = {f"{name}[{i}]": each for i, each in enumerate(self.items(name, needed=needed))}
        return [Table(self.file, self.path, values).table(each) for each in values]

    def names(self) -> list[str]:
        """The names of the entries of a table of tables, which has at least one."""
        if not self.values:
            raise DataError(f"{self.file}: {self.path or 'the file'} has no entries")
        for name in self.values:
            if not _KEY.fullmatch(name):
                self.refuse(shown(name), "a name is made of a to z, digits and _")
        return list(self.values)

    def entries(self) -> Iterator[tuple[str, "Table"]]:
        """Each entry in turn. It is finished when the next is asked for."""
        for name in self.names():
            entry = self.table(name)
            yield name, entry
            entry.finish()

    def _inner(self, name: str) -> str:
        return f"{self.path}.{name}" if self.path else name

    def _get(self, name: str, kind: type, wanted: str, default: object) -> Any:
        self._asked.add(name)
        if name not in self.values and default is None:
            self.refuse(name, "it is missing")
        value = self.values.get(name, default)
        if type(value) is not kind:
            self.refuse(name, f"expected {wanted}, found {shown(value)}")
        return value


def _hint(value: object, known: Collection[str]) -> str:
    close = get_close_matches(value[:40], known, 1) if isinstance(value, str) else []
    return f' (did you mean "{close[0]}"?)' if close else ""
