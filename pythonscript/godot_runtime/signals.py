"""Python callables as engine Callables, and coroutines that wait for signals."""

from collections.abc import Coroutine, Generator
from types import CoroutineType, FunctionType, MethodType
from typing import Any

import _godot

from . import value_types
from .classes import engine_class


class CallableBehaviour:
    def __call__(self: Any, *arguments: Any) -> Any:
        return self.call(*arguments)


def if_alive(call: Any) -> Any:
    """Guards a way to call a Callable. A release engine would call a freed object, and crash."""

    def guarded(self: Any, /, *arguments: Any, **named: Any) -> Any:
        if (owner := self.get_object_id()) and _godot.from_id(owner) is None:
            raise ReferenceError("this Callable's object has been freed")
        return call(self, *arguments, **named)

    return guarded


class SignalBehaviour:
    def __await__(self) -> Generator[Any, Any, Any]:
        return (yield self)


def _id(owner: Any) -> int:
    return int(owner.get_instance_id()) if isinstance(owner, engine_class("Object")) else 0


def _captured_self(function: object) -> object:
    if not isinstance(function, FunctionType) or "self" not in function.__code__.co_freevars:
        return None
    assert function.__closure__
    return function.__closure__[function.__code__.co_freevars.index("self")].cell_contents


def to_callable(function: Any) -> Any:
    """A method of an engine object, or a lambda that uses `self`, dies with that object."""
    is_method = isinstance(function, MethodType) and isinstance(function.__self__, _godot.Wrapper)
    owner = function.__self__ if is_method else _captured_self(function)
    function = function.__func__ if is_method else function
    if is_method and isinstance(function, FunctionType):
        name = function.__name__
        if getattr(type(owner), name, None) is function:  # Not a lambda's, nor `super()`'s.
            function = name  # So that it is the same Callable after a reload, with the new code.
    return _godot.create_callable(function, _id(owner), is_method, _digest(function))


def _digest(function: object) -> int:
    """The hash of the function's Callable."""
    return (hash(function) if type(function).__hash__ is not None else id(function)) & 0xFFFFFFFF


class _CallableMember:
    """Gives the methods of an engine object a member of Callable: `self.hit.bind(1)`."""

    def __init__(self, name: str) -> None:
        self._name = name

    def __get__(self, method: Any, owner: type) -> Any:
        if method is None:
            return self
        if isinstance(method.__self__, _godot.Wrapper) and not hasattr(method.__func__, self._name):
            return getattr(to_callable(method), self._name)
        return getattr(method.__func__, self._name)  # As any bound method would answer.


def extend_methods() -> None:
    names = ("bind", "bindv", "unbind", "call", "callv", "call_deferred")
    _godot.extend_bound_methods({name: _CallableMember(name) for name in names})


def start(coroutine: Coroutine[Any, Any, Any]) -> None:
    """Runs a coroutine up to its first `await`, and onward each time the awaited signal fires.

    If it is a method of an engine object, it is dropped when that object is freed.
    """
    frame = getattr(coroutine, "cr_frame", None)
    if frame is None or getattr(coroutine, "cr_suspended", False):
        raise TypeError("start() takes a new coroutine, such as start(self.fade_out())")
    _advance(coroutine, _id(frame.f_locals.get("self")), None)


def _has_lost_an_object(coroutine: Any) -> bool:
    """Whether it is waiting inside a method of an object that has since been freed."""
    while isinstance(coroutine, CoroutineType) and coroutine.cr_frame:
        owner = coroutine.cr_frame.f_locals.get("self")
        if isinstance(owner, _godot.Wrapper) and not _godot.is_alive(owner):
            return True
        coroutine = coroutine.cr_await
    return False


def _advance(coroutine: Coroutine[Any, Any, Any], owner: int, value: Any) -> None:
    try:
        awaited = coroutine.send(value)
        while not isinstance(awaited, value_types.Signal):
            awaited = coroutine.throw(TypeError("a script can await only signals and coroutines"))
    except StopIteration:
        return

    def resume(*arguments: Any) -> None:
        if not _has_lost_an_object(coroutine):
            _advance(coroutine, owner, arguments[0] if len(arguments) == 1 else arguments or None)

    waiter = _godot.create_callable(resume, owner, False, _digest(resume))
    awaited.connect(waiter, engine_class("Object").CONNECT_ONE_SHOT)
