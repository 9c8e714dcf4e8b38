"""Gives each engine value type its members, and finishes the constructions that C leaves."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import count
from typing import Any

import _godot

from . import api, containers, signals, value_types
from .methods import ON_VALUE, ON_VALUE_TYPE, methods_of
from .names import identifier

_BEHAVIOUR: dict[str, type] = {
    "Array": containers.MutableSequence,
    "Dictionary": containers.MutableMapping,
    "Callable": signals.CallableBehaviour,
    "Signal": signals.SignalBehaviour,
}


def _represent(self: object) -> str:
    text = str(self)
    return type(self).__name__ + (text if text.startswith("(") else f"({text})")


def _iterate(self: Any) -> Iterator[Any]:
    with suppress(IndexError):
        for index in count():
            yield self[index]


def _copy(self: Any, memo: object = None) -> Any:
    if not hasattr(self, "duplicate"):
        return type(self)(self)
    deep = memo is not None and isinstance(self, (value_types.Array, value_types.Dictionary))
    return self.duplicate(True) if deep else self.duplicate()


def _new_text(cls: Any, *given: Any, **named: Any) -> Any:
    """Left to itself, `str` would make the path "None" of a node that was not found."""
    for value in given[:1]:
        is_path = isinstance(value, str | bytes) or hasattr(value, "__fspath__")
        if value is None or (cls.__name__ == "NodePath" and not is_path):
            raise TypeError(f"no {cls.__name__} can be made from ({type(value).__name__})")
    return str.__new__(cls, *given, **named)


def _namespace(name: str) -> dict[str, Any]:
    described = api.describe(name)
    namespace = methods_of(name, ON_VALUE, ON_VALUE_TYPE) | api.enum_attributes(name)
    if name in value_types.TEXT:
        own = {key: member for key, member in namespace.items() if not hasattr(str, key)}
        return own | {"__new__": staticmethod(_new_text)}
    for member in described.get("members", ()):
        namespace[member["name"]] = _godot.Member(api.TYPES[name], member["name"])
    for constant in described.get("constants", ()):
        namespace[constant["name"]] = _godot.Constant(api.TYPES[name], constant["name"])
    namespace |= {"__repr__": _represent, "__copy__": _copy, "__deepcopy__": _copy}
    namespace["__iter__"] = _iterate if "indexing_return_type" in described else None
    if "abs" in namespace:
        namespace["__abs__"] = namespace["abs"]
    if name.startswith(("Vector", "Plane", "Quaternion", "Color")):
        namespace["__pos__"] = _copy
    if name == "Callable":
        namespace |= {key: signals.if_alive(namespace[key]) for key in ("call", "callv")}
    namespace |= containers.outliving(name, namespace)
    behaviour = containers.Packed if name.startswith("Packed") else _BEHAVIOUR.get(name, object)
    for layer in reversed(behaviour.__mro__[:-1]):
        namespace |= {key: member for key, member in vars(layer).items() if callable(member)}
    return namespace


def build_classes() -> None:
    for name, cls in value_types.CLASSES.items():
        for key, member in _namespace(name).items():
            setattr(cls, key, member)
        _godot.set_value_class(api.TYPES[name], cls)
    containers.register()
    signals.extend_methods()


def construct(cls: Any, given: tuple[Any, ...], named: dict[str, Any] | None) -> Any:
    """Arguments that fit none of the engine's constructors as they stand."""
    name, named = cls.__name__, named or {}
    if name == "Dictionary":
        return containers.dictionary(dict(*given, **named))
    if name.endswith("Array") and len(given) == 1 and not named:
        items = given[0]
        if (unpacked := containers.from_flat_numbers(items, name)) is not None:
            return unpacked
        is_vector = isinstance(items, _godot.Value) and not hasattr(items, "__len__")
        if hasattr(items, "__iter__") and not isinstance(items, (list, str)) and not is_vector:
            return cls(list(items))
    for constructor in api.describe(name)["constructors"]:
        parameters = constructor.get("arguments", [])
        rest = {identifier(each["name"]): each["type"] for each in parameters[len(given) :]}
        numbers = all(each["type"] in ("int", "float") for each in parameters)
        # Only numbers may be left out, and are then zero.
        if rest and (named.keys() <= rest.keys() if numbers else named.keys() == rest.keys()):
            return cls(*given, *(named.get(key, 0) for key in rest))
    kinds = [type(each).__name__ for each in given] + [f"{key}=" for key in named]
    raise TypeError(f"no {name} can be made from ({', '.join(kinds)})")


def construct_vector2(*given: Any, **named: Any) -> Any:
    return _godot.Value.__new__(_godot.Vector2, *given, **named)
