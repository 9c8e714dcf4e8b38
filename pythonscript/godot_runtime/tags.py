"""`export` and `signal`: how a class tells the engine what it offers."""

import copy
from enum import IntEnum
from types import GenericAlias
from typing import Any

import _godot

from . import api, engine, value_types
from .classes import EngineSignal

_PYTHON_TYPES: dict[type, str] = {
    bool: "bool",
    int: "int",
    float: "float",
    str: "String",
    list: "Array",
    dict: "Dictionary",
    bytes: "PackedByteArray",
    object: "Nil",
}
_UNSET: Any = object()


def describe_type(kind: Any) -> dict[str, Any]:
    """A Python or engine type, in the terms of the engine's PropertyInfo."""
    if isinstance(kind, type) and issubclass(kind, IntEnum):
        choices = ",".join(f"{each.name.replace('_', ' ').title()}:{each.value}" for each in kind)
        return {"type": api.TYPES["int"], "hint": engine.PROPERTY_HINT_ENUM, "hint_string": choices}
    if isinstance(kind, GenericAlias) and kind.__origin__ is list:
        item = describe_type(kind.__args__[0])
        hint = f"{item['type']}/{item.get('hint', 0)}:{item.get('hint_string', '')}"
        return describe_type(list) | {"hint": engine.PROPERTY_HINT_TYPE_STRING, "hint_string": hint}
    if kind in _PYTHON_TYPES or kind in value_types.CLASSES.values():
        return {"type": api.TYPES[_PYTHON_TYPES.get(kind, kind.__name__)]}
    if not (isinstance(kind, type) and issubclass(kind, _godot.Wrapper)):
        raise TypeError(f"the engine has no type like {kind!r}")
    name = kind._engine_name  # type: ignore[attr-defined]
    info = {"type": api.TYPES["Object"], "class_name": name}
    for base, hint in (("Resource", "RESOURCE_TYPE"), ("Node", "NODE_TYPE")):
        if base in api.lineage(name):
            info |= {"hint": api.CONSTANTS[f"PROPERTY_HINT_{hint}"], "hint_string": name}
    return info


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
        self.kind: Any = kind.__origin__ if isinstance(kind, GenericAlias) else kind
        self._item = export(kind.__args__[0]) if isinstance(kind, GenericAlias) else None
        self.info = describe_type(kind)
        usage = engine.PROPERTY_USAGE_DEFAULT if usage is None else usage
        if kind is object:
            usage |= engine.PROPERTY_USAGE_NIL_IS_VARIANT
        self.info["usage"] = usage | engine.PROPERTY_USAGE_SCRIPT_VARIABLE
        if hint is not None:
            self.info["hint"] = hint
        if hint_string is not None:
            self.info["hint_string"] = hint_string
        self.default = self._zero() if default is _UNSET else self.accept(default)
        self.accessors: Any = None

    def _zero(self) -> Any:
        if self.kind is object or issubclass(self.kind, _godot.Wrapper):
            return None
        return next(iter(self.kind)) if issubclass(self.kind, IntEnum) else self.kind()

    def accept(self, value: Any) -> Any:
        """The value as the declared type, which the engine may have sent in a kindred one."""
        kind = self.kind
        if self._item and isinstance(value, list | tuple | engine.Array):
            return [self._item.accept(each) for each in value]
        if isinstance(value, kind):
            return value
        if issubclass(kind, _godot.Wrapper):
            if value is None or isinstance(value, getattr(engine, self.info["class_name"])):
                return value
        elif value is None:
            return self._zero()
        elif isinstance(value, str) == issubclass(kind, str):
            return kind(value)
        raise TypeError(f"an export of {kind.__name__} cannot hold {value!r}")

    def fresh_default(self) -> Any:
        return _copy_values(self.default)

    def for_engine(self, value: Any) -> Any:
        """A freed node goes as null, and a typed list as a typed Array, as a scene saves them."""
        if isinstance(value, _godot.Wrapper) and not _godot.is_alive(value):
            return None
        if self._item is None:
            return value
        items, info = [self._item.for_engine(each) for each in value], self._item.info
        return engine.Array(items, info["type"], info.get("class_name", ""), None)

    def __call__(self, accessors: Any) -> "export":
        self.accessors = accessors if isinstance(accessors, property) else property(accessors)
        return self

    def setter(self, function: Any) -> "export":
        return self(self.accessors.setter(function))

    def __set_name__(self, owner: Any, name: str) -> None:
        if isinstance(getattr(super(owner, owner), name, None), (_godot.Property, _godot.Method)):
            raise TypeError(f"cannot export '{name}': the engine class already uses that name")
        self.info["name"] = name
        owner._own_exports = vars(owner).get("_own_exports", {}) | {name: self}
        setattr(owner, name, self.accessors or self.default)


class signal(EngineSignal):
    """A signal, named after its attribute unless told otherwise: `hurt = signal(damage=int)`."""

    def __init__(self, name: str | None = None, /, **arguments: type) -> None:
        super().__init__(name or "")
        self.arguments = [{"name": key, **describe_type(kind)} for key, kind in arguments.items()]

    def __set_name__(self, owner: type, name: str) -> None:
        self.name = self.name or name
