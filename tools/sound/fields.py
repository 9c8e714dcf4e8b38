"""Takes checked values out of a TOML table, and complains of whatever is left over."""

from collections.abc import Collection

from tools.sound.errors import SoundError

MOST_ITEMS = 256  # In any list.


class Fields:
    def __init__(self, table: object) -> None:
        if not isinstance(table, dict):
            raise SoundError("a table was expected")
        self._left: dict[str, object] = dict(table)

    def __contains__(self, key: str) -> bool:
        return key in self._left

    def number(self, key: str, low: float, high: float, default: float | None = None) -> float:
        return _in_range(key, self._take(key, default), low, high)

    def whole(self, key: str, low: int, high: int, default: int | None = None) -> int:
        value = self.number(key, low, high, default)
        if not value.is_integer():
            raise SoundError(f"{key} must be a whole number, not {value}")
        return int(value)

    def numbers(self, key: str, low: float, high: float) -> tuple[float, ...]:
        """A list of numbers, one number alone, or nothing."""
        value = self._take(key, [])
        items = _listed(key, value if isinstance(value, list) else [value])
        return tuple(_in_range(key, item, low, high) for item in items)

    def flag(self, key: str) -> bool:
        value = self._take(key, False)
        if not isinstance(value, bool):
            raise SoundError(f"{key} must be true or false")
        return value

    def text(self, key: str) -> str:
        value = self._take(key, None)
        if not isinstance(value, str):
            raise SoundError(f"{key} must be text")
        return value

    def choice(self, key: str, choices: Collection[str]) -> str:
        value = self.text(key)
        if value not in choices:
            raise SoundError(f"{key} must be one of {', '.join(choices)}, not {value!r}")
        return value

    def items(self, key: str) -> list[object]:
        items = _listed(key, self._take(key, None))
        if not items:
            raise SoundError(f"{key} is empty")
        return items

    def table(self, key: str) -> dict[str, object]:
        value = self._take(key, {})
        if not isinstance(value, dict):
            raise SoundError(f"{key} must be a table")
        return value

    def finish(self) -> None:
        if self._left:
            raise SoundError(f"{next(iter(self._left))!r} means nothing here")

    def _take(self, key: str, default: object) -> object:
        value = self._left.pop(key, default)
        if value is None:
            raise SoundError(f"{key} is missing")
        return value


def _listed(key: str, value: object) -> list[object]:
    if not isinstance(value, list) or len(value) > MOST_ITEMS:
        raise SoundError(f"{key} must be a list of at most {MOST_ITEMS} things")
    return value


def _in_range(key: str, value: object, low: float, high: float) -> float:
    if isinstance(value, bool) or not isinstance(value, int | float) or not low <= value <= high:
        raise SoundError(f"{key} must be a number from {low:g} to {high:g}, not {value!r:.40}")
    return float(value)
