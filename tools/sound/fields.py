"""Takes checked values out of a TOML table, and complains of whatever is left over."""

from dataclasses import MISSING, fields
from typing import Any, TypeVar, get_origin, get_type_hints

from rules.core.codec import Between, Decoder, require
from tools.sound.errors import SoundError

_T = TypeVar("_T")


class _SourceDecoder(Decoder):
    """Leaves an `object` to be checked later, and lets one number stand for a tuple of one."""

    def read(self, kind: Any, data: Any, where: str, bounds: Between | None = None) -> Any:
        if get_origin(kind) is tuple and not isinstance(data, list):
            data = [data]
        return data if kind is object else super().read(kind, data, where, bounds)

    def text(self, text: str, where: str) -> str:
        return text  # A line of music may have line breaks.


class Fields:
    """One table may fill several dataclasses: a layer's has both its source and its mix."""

    def __init__(self, table: object) -> None:
        if not isinstance(table, dict):
            raise SoundError("a table was expected")
        self._left: dict[str, object] = dict(table)

    def __contains__(self, key: str) -> bool:
        return key in self._left

    def take(self, key: str, kind: Any, default: object = MISSING) -> Any:
        if key in self._left:
            return _SourceDecoder({}).read(kind, self._left.pop(key), key)
        require(default is not MISSING, key, "it is missing")
        return default

    def row(self, kind: type[_T], **given: object) -> _T:
        """A dataclass, of which every field that is not `given` is taken by its annotation."""
        hints = get_type_hints(kind, include_extras=True)
        for each in fields(kind):  # type: ignore[arg-type]
            if each.name not in given:
                given[each.name] = self.take(each.name, hints[each.name], each.default)
        return kind(**given)

    def finish(self) -> None:
        if self._left:
            raise SoundError(f"{next(iter(self._left))!r} means nothing here")
