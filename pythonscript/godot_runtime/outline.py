"""What an exposed class offers the engine: its methods, exports and signals, inherited or not."""

from collections.abc import Callable
from functools import wraps
from types import FunctionType
from typing import Any

from . import engine
from .classes import script_layers
from .signals import start
from .tags import export, signal

# `inspect.CO_VARARGS` and `CO_COROUTINE`, without the cost of importing `inspect`.
_TAKES_MORE, _IS_COROUTINE = 0x04, 0x80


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


class Outline:
    """One per script. Its instances share `methods`, so a reload refills it in place."""

    def __init__(self) -> None:
        self.methods: dict[str, Callable[..., Any]] = {}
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
