"""Builds the Python class of an engine class, the first time that it is needed."""

from functools import cache
from typing import Any

import _godot

from . import api, engine
from .methods import ON_CLASS, ON_OBJECT, methods_of


class EngineSignal:
    """A signal as an attribute: `button.pressed`."""

    def __init__(self, name: str) -> None:
        self.name = name

    def __get__(self, instance: object, owner: type) -> Any:
        return self if instance is None else engine.Signal(instance, self.name)


class _New:
    """`Node.new()` is `Node()`. An instance leaves the name to the engine: `script.new()`."""

    def __get__(self, instance: object, owner: type) -> Any:
        return owner if instance is None else get_foreign(instance, "new")


def is_engine_class(cls: type) -> bool:
    return "_engine_name" in vars(cls)


class _Root(_godot.Wrapper):
    """What every engine object can do in Python beyond its entry in the dump."""

    __slots__ = ()

    def __init_subclass__(cls) -> None:
        if is_engine_class(cls):
            return
        # A Python script has ordinary attributes, with no other language's to fall back on.
        for name in ("__getattribute__", "__setattr__", "__delattr__"):
            if getattr(cls, name) is getattr(_godot.Wrapper, name):
                setattr(cls, name, getattr(object, name))

    def __new__(cls: Any, *arguments: Any, **named: Any) -> Any:
        if not is_engine_class(cls):
            from .script import create_instance

            return create_instance(cls)
        if arguments or named:
            raise TypeError(f"{cls.__name__}() takes no arguments")
        if not engine.ClassDB.can_instantiate(cls.__name__):
            raise TypeError(f"{cls.__name__} is abstract: the engine cannot create one")
        return _godot.construct(cls, cls.__name__)

    new = _New()

    def free(self: Any) -> None:
        if isinstance(self, engine.RefCounted):
            raise TypeError("a RefCounted is freed when nothing refers to it, not by free()")
        _godot.free(self)

    def __repr__(self: Any) -> str:
        alive = _godot.is_alive(self)
        return f"<{type(self).__name__}#{self.get_instance_id() if alive else 'freed'}>"


def _accept_target_and_method(method: Any) -> Any:
    """Lets `connect("pressed", self, "on_pressed")` stand for `connect("pressed", callable)`."""

    def either(self: object, signal: str, target: Any, *more: Any, **named: Any) -> Any:
        if more and isinstance(more[0], str):
            target, more = engine.Callable(target, more[0]), more[1:]
        return method(self, signal, target, *more, **named)

    return either


def _property(held: api.Json, cls: Any) -> _godot.Property:
    def accessor(role: str) -> Any:
        # The dump leaves private accessors out, but most have a public twin.
        found = getattr(cls, held.get(role, "").removeprefix("_"), None)
        return found if isinstance(found, _godot.Method) else None

    getter, setter = accessor("getter"), accessor("setter")
    if getter is None or (setter is None and held.get("setter")):
        root = engine_class("Object")
        return _godot.Property(root.get, root.set, held["name"])
    if "index" in held:
        return _godot.Property(getter, setter, held["index"])
    return _godot.Property(getter, setter)


@cache
def engine_class(name: str) -> Any:
    if name not in api.CLASS_NAMES:  # Hidden by the engine, or added by another extension.
        return engine_class(engine.ClassDB.get_parent_class(name) or "Object")
    described = api.describe(name)
    base = engine_class(described["inherits"]) if "inherits" in described else _Root
    namespace: dict[str, Any] = {"__slots__": (), "__module__": "godot", "_engine_name": name}
    namespace |= {each["name"]: EngineSignal(each["name"]) for each in described.get("signals", ())}
    namespace |= {each["name"]: each["value"] for each in described.get("constants", ())}
    namespace |= api.enum_attributes(name) | methods_of(name, ON_OBJECT, ON_CLASS)
    if base is _Root:
        for method in ("connect", "disconnect", "is_connected"):
            namespace[method] = _accept_target_and_method(namespace[method])
    cls = type(name, (base,), namespace)
    properties = {held["name"]: _property(held, cls) for held in described.get("properties", ())}
    for key, descriptor in properties.items():
        setattr(cls, key, descriptor)
    return cls


@cache
def native_properties(name: str) -> frozenset[str]:
    held = (
        each for owner in api.lineage(name) for each in api.describe(owner).get("properties", ())
    )
    return frozenset(each["name"] for each in held) | {"script"}


def _has_property(instance: Any, name: str) -> bool:
    return any(held["name"] == name for held in instance.get_property_list())


def get_foreign(instance: Any, name: str) -> Any:
    """A method, variable, constant or signal of a script in another language."""
    if not name.startswith("__"):
        value = instance.get(name)
        if value is None and instance.has_method(name):
            return engine.Callable(instance, name)
        if value is not None or _has_property(instance, name):
            return value
    raise AttributeError(f"'{type(instance).__name__}' object has no attribute '{name}'")


def set_foreign(instance: Any, name: str, value: object) -> None:
    if instance.get(name) is None and not _has_property(instance, name):
        raise AttributeError(f"'{type(instance).__name__}' object has no attribute '{name}'")
    instance.set(name, value)
