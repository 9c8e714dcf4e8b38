"""What an exposed class offers the engine: its methods, exports and signals, inherited or not."""

from collections.abc import Callable
from functools import wraps
from types import FunctionType
from typing import Any

from . import engine
from .classes import script_layers
from .signals import start
from .tags import NO_HEADING, NO_HEADINGS, export, signal

# `inspect.CO_VARARGS` and `CO_COROUTINE`, without the cost of importing `inspect`.
_TAKES_MORE, _IS_COROUTINE = 0x04, 0x80
# A script may have a helper of its own by one of these names. Only this many arguments make it the
# engine's.
_PROPERTY_VIRTUALS = {"_get": 1, "_set": 2, "_get_property_list": 0}


def _as_method(member: object) -> Callable[..., Any] | None:
    """A function that takes the instance first, or None if the member is no method."""
    function = member.__func__ if isinstance(member, (staticmethod, classmethod)) else member
    if not isinstance(function, FunctionType):
        return None
    waits = bool(function.__code__.co_flags & _IS_COROUTINE)
    if function is member and not waits:
        return function

    @wraps(function)
    def adapted(self: object, *arguments: Any) -> Any:
        result = member.__get__(self, type(self))(*arguments)  # type: ignore[attr-defined]
        return start(result) if waits else result

    adapted.takes_self = not isinstance(member, staticmethod)  # type: ignore[attr-defined]
    return adapted


def _heading_row(heading: tuple[str, str], usage: int) -> dict[str, Any]:
    return {"name": heading[0], "type": engine.TYPE_NIL, "hint_string": heading[1], "usage": usage}


class Outline:
    """One per script. Its instances share `methods` and `notified`, which a reload refills."""

    def __init__(self) -> None:
        self.methods: dict[str, Callable[..., Any]] = {}
        self.notified = bytearray(1)  # Whether there is a `_notification`, for C to read.
        self.property_virtuals: dict[str, Callable[..., Any]] = {}
        self.exports: dict[str, export] = {}
        self.signals: dict[str, signal] = {}
        self.statics: set[str] = set()

    def read(self, cls: type) -> None:
        members: dict[str, object] = {}
        self.exports = {}
        for layer in reversed(script_layers(cls)):
            members |= vars(layer)
            self.exports |= vars(layer).get("_own_exports", {})
        self.statics = {
            name for name, each in members.items() if isinstance(each, staticmethod | classmethod)
        }
        self.signals = {each.name: each for each in members.values() if isinstance(each, signal)}
        self.methods.clear()
        for name, member in members.items():
            if not name.startswith("__") and (method := _as_method(member)):
                self.methods[name] = method
        self.notified[0] = "_notification" in self.methods
        self.property_virtuals = {
            name: self.methods[name]
            for name, count in _PROPERTY_VIRTUALS.items()
            if name in self.methods and len(self.method_info(name)["args"]) == count
        }

    def property_list(self) -> list[dict[str, Any]]:
        """The exports, with a row wherever a group or a subgroup begins or ends."""
        rows: list[dict[str, Any]] = []
        shown_group, shown_subgroup = NO_HEADINGS
        for each in self.exports.values():
            group, subgroup = each.headings
            if group != shown_group:
                rows.append(_heading_row(group, engine.PROPERTY_USAGE_GROUP))
                shown_subgroup = NO_HEADING
            if subgroup != shown_subgroup:
                rows.append(_heading_row(subgroup, engine.PROPERTY_USAGE_SUBGROUP))
            shown_group, shown_subgroup = each.headings
            rows.append(each.info)
        return rows

    def method_info(self, name: str) -> dict[str, Any]:
        method: Any = self.methods[name]
        function = getattr(method, "__wrapped__", method)
        code = getattr(function, "__code__", method.__code__)
        names = code.co_varnames[getattr(method, "takes_self", True) : code.co_argcount]
        flags = engine.METHOD_FLAG_NORMAL
        flags |= engine.METHOD_FLAG_STATIC if name in self.statics else 0
        flags |= engine.METHOD_FLAG_VARARG if code.co_flags & _TAKES_MORE else 0
        return {
            "name": name,
            "flags": flags,
            "return": {"usage": engine.PROPERTY_USAGE_NIL_IS_VARIANT},
            "args": [{"name": each} for each in names],
            "default_args": [None] * len(function.__defaults__ or ()),
        }
