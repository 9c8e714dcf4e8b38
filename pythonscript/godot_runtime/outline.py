"""What an exposed class offers the engine: its methods, exports and signals, inherited or not."""

from collections.abc import Callable
from functools import wraps
from types import FunctionType
from typing import Any

from .classes import is_engine_class
from .signals import start
from .tags import export, signal

_IS_COROUTINE = 0x80  # `inspect.CO_COROUTINE`, without the cost of importing `inspect`.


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

    def read(self, cls: type) -> None:
        members: dict[str, object] = {}
        self.exports = {}
        for layer in reversed(cls.__mro__):
            if not is_engine_class(layer) and layer.__module__ != "godot_runtime.classes":
                members |= vars(layer)
                self.exports |= vars(layer).get("_own_exports", {})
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
        return {
            "name": name,
            "args": [{"name": each} for each in names],
            "default_args": [None] * len(function.__defaults__ or ()),
        }
