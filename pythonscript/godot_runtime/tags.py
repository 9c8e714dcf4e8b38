"""`export` and `signal`: how a class tells the engine what it offers."""

import copy
import sys
from typing import Any

import _godot

from . import engine
from .classes import EngineSignal
from .kinds import kind_of

_UNSET: Any = object()
NO_HEADING = ("", "")  # A name, and the prefix that the Inspector leaves off the exports under it.
NO_HEADINGS = (NO_HEADING, NO_HEADING)  # A group and a subgroup.


def _copy_values(value: Any) -> Any:
    """A deep copy that shares engine objects, as GDScript's `preload` defaults do."""
    if type(value) is list:
        return [_copy_values(each) for each in value]
    if type(value) is dict:
        return {key: _copy_values(each) for key, each in value.items()}
    return value if isinstance(value, _godot.Wrapper) else copy.deepcopy(value)


class export:
    """A property that shows in the Inspector and is saved with the scene.

    In the finished class it is a plain attribute, or the `property` that it decorated.
    """

    def __init__(
        self,
        kind: Any,
        default: Any = _UNSET,
        *,
        hint: int | None = None,
        hint_string: str | None = None,
        usage: int | None = None,
    ) -> None:
        self.kind = kind_of(kind)
        usage = engine.PROPERTY_USAGE_DEFAULT if usage is None else usage
        if kind is object:
            usage |= engine.PROPERTY_USAGE_NIL_IS_VARIANT
        self.info = self.kind.info | {"usage": usage | engine.PROPERTY_USAGE_SCRIPT_VARIABLE}
        if hint is not None:
            self.info["hint"] = hint
        if hint_string is not None:
            self.info["hint_string"] = hint_string
        self.default = self.kind.zero() if default is _UNSET else self.kind.accept(default)
        self.accessors: Any = None
        self.headings = NO_HEADINGS

    def fresh_default(self) -> Any:
        return _copy_values(self.default)

    def __call__(self, accessors: Any) -> "export":
        self.accessors = accessors if isinstance(accessors, property) else property(accessors)
        return self

    def setter(self, function: Any) -> "export":
        return self(self.accessors.setter(function))

    def __set_name__(self, owner: Any, name: str) -> None:
        if isinstance(getattr(super(owner, owner), name, None), (_godot.Property, _godot.Method)):
            raise TypeError(f"cannot export '{name}': the engine class already uses that name")
        self.info["name"] = name
        self.headings = vars(owner).get("_export_headings", NO_HEADINGS)
        owner._own_exports = vars(owner).get("_own_exports", {}) | {name: self}
        setattr(owner, name, self.accessors or self.default)


def export_range(
    low: float,
    high: float,
    step: float | None = None,
    default: float | None = None,
    *,
    suffix: str = "",
    or_less: bool = False,
    or_greater: bool = False,
) -> export:
    """An export with a slider. It is an `int` unless one of the numbers is a `float`."""
    if not low < high or (step is not None and step <= 0):
        raise ValueError("a range needs its low end before its high end, and a step above zero")
    kind = float if any(isinstance(each, float) for each in (low, high, step, default)) else int
    words = [f"{low},{high},{step or (1 if kind is int else 0.001)}"]
    words += ["or_less"] * or_less + ["or_greater"] * or_greater
    words += [f"suffix:{suffix}"] * bool(suffix)
    default = min(max(0, low), high) if default is None else default
    return export(kind, default, hint=engine.PROPERTY_HINT_RANGE, hint_string=",".join(words))


class _Heading:
    """Lies in a class's namespace only until the class is made, to mark its place in the order."""

    def __init__(self, name: str, prefix: str, *, nested: bool) -> None:
        self._heading, self._nested = (name, prefix), nested
        namespace = sys._getframe(2).f_locals
        if "__qualname__" not in namespace:
            raise TypeError("an export group goes in a class body, on a line above its exports")
        namespace[f"__heading_{id(self)}__"] = self

    def __set_name__(self, owner: Any, name: str) -> None:
        group, subgroup = vars(owner).get("_export_headings", NO_HEADINGS)
        group, subgroup = (group, self._heading) if self._nested else (self._heading, NO_HEADING)
        owner._export_headings = (group, subgroup)
        delattr(owner, name)


def export_group(name: str, prefix: str = "") -> None:
    """Puts the class's further exports under a heading in the Inspector. "" ends the group."""
    _Heading(name, prefix, nested=False)


def export_subgroup(name: str, prefix: str = "") -> None:
    _Heading(name, prefix, nested=True)


class signal(EngineSignal):
    """A signal, named after its attribute unless told otherwise: `hurt = signal(damage=int)`."""

    def __init__(self, name: str | None = None, /, **arguments: type) -> None:
        super().__init__(name or "")
        self.arguments = [{"name": key, **kind_of(kind).info} for key, kind in arguments.items()]

    def __set_name__(self, owner: type, name: str) -> None:
        self.name = self.name or name
