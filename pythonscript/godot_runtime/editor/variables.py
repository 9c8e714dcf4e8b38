"""Python's variables as values that the debugger can send to the editor."""

import reprlib
from collections import deque
from collections.abc import Mapping
from enum import Enum
from itertools import islice
from types import ModuleType
from typing import Any

import _godot

MOST_ITEMS = 100  # Of one container.
MOST_PARTS = 2000  # Of one variable.
DEEPEST = 4

_BRIEF = reprlib.Repr()
_BRIEF.maxstring = _BRIEF.maxother = _BRIEF.maxlong = 200


def show(value: object) -> Any:
    """Numbers, text and the engine's own go as they are. A container or a plain object goes as an
    Array or a Dictionary that can be opened, and the rest as its `repr`."""
    try:
        return _Budget().show(value, DEEPEST)
    except Exception as error:  # Another thread changed it, or it has odd ideas about iteration.
        return f"<{type(value).__name__}: {type(error).__name__} while reading it>"


def is_data(name: str, value: object) -> bool:
    """Whether a module's global is worth a row."""
    defined = isinstance(value, ModuleType) or callable(value)
    return not defined and not name.startswith("__")


def attributes(value: object) -> dict[str, Any]:
    """What an object stores. This runs none of its properties."""
    found = dict(getattr(value, "__dict__", {}))
    for cls in type(value).__mro__:
        slots = vars(cls).get("__slots__", ())
        for name in [slots] if isinstance(slots, str) else slots:
            if not name.startswith("__") and hasattr(value, name):
                found[name] = getattr(value, name)
    return found


def _text(text: str) -> str:
    return text.encode(errors="backslashreplace").decode().replace("\0", "\\0")


class _Budget:
    def __init__(self) -> None:
        self._left = MOST_PARTS

    def show(self, value: Any, depth: int) -> Any:
        self._left -= 1
        if isinstance(value, _godot.Wrapper):
            return value if _godot.is_alive(value) else repr(value)
        if isinstance(value, Enum):
            return f"{type(value).__name__}.{value.name}"
        if isinstance(value, str):
            return _text(value)
        if isinstance(value, int):
            return value if value.bit_length() < 64 else _BRIEF.repr(value)
        if value is None or isinstance(value, float | _godot.Value):
            return value
        if depth == 0 or self._left <= 0 or not is_data("", value):
            return _text(_BRIEF.repr(value))
        if isinstance(value, list | tuple | set | frozenset | deque):
            items = [self.show(each, depth - 1) for each in islice(value, MOST_ITEMS)]
            return items + [f"... of {len(value)}"] * (len(value) > MOST_ITEMS)
        parts = value if isinstance(value, Mapping) else attributes(value)
        if not parts and parts is not value:
            return _text(_BRIEF.repr(value))
        shown = {
            self.show(key, 0): self.show(part, depth - 1)
            for key, part in islice(parts.items(), MOST_ITEMS)
        }
        return shown | ({"...": f"of {len(parts)}"} if len(parts) > MOST_ITEMS else {})
