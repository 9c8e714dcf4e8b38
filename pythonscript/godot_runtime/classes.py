"""Builds the Python class of an engine class, the first time that it is needed."""

from functools import cache
from typing import Any

import _godot

from . import api, value_types
from .methods import ON_CLASS, ON_OBJECT, generic_setter, methods_of
from .names import identifier

# The dump leaves private accessors out. These are often used, and have a public twin that does
# the same. The others go by `Object.get` and `Object.set`.
_TWINS = frozenset(("_set_position", "_set_global_position", "_set_size"))


class EngineSignal:
    """A signal as an attribute: `button.pressed`."""

    def __init__(self, name: str) -> None:
        self.name = name

    def __get__(self, instance: object, owner: type) -> Any:
        return self if instance is None else value_types.Signal(instance, self.name)


class _New:
    """`Node.new()` is `Node()`. An instance leaves the name to the engine: `script.new()`."""

    def __get__(self, instance: object, owner: type) -> Any:
        return owner if instance is None else get_foreign(instance, "new")


def is_engine_class(cls: type) -> bool:
    return "_engine_name" in vars(cls)


def is_exposed(cls: object) -> bool:
    return isinstance(cls, type) and "_exposed_as_tool" in vars(cls)


def global_name(cls: type) -> str:
    """What `@exposed(class_name=...)` gave this very class, if anything."""
    return str(vars(cls).get("_global_name", ""))


@cache
def _class_db() -> Any:
    return _godot.singleton("ClassDB")


def script_layers(cls: type) -> list[type]:
    """The classes that a script's author wrote, nearest first: itself, its bases and mixins."""
    return [each for each in cls.__mro__ if not is_engine_class(each) and each not in _Root.__mro__]


class _Root(_godot.Wrapper):
    """What every engine object can do in Python beyond its entry in the dump."""

    __slots__ = ()

    def __init_subclass__(cls, **named: Any) -> None:
        super().__init_subclass__(**named)
        if is_engine_class(cls):
            return
        nearest, *others = filter(is_engine_class, cls.__mro__)
        for other in others:
            if not issubclass(nearest, other):
                raise TypeError(f"no object is both a {nearest.__name__} and a {other.__name__}")
        if cls.__del__ is not _godot.Wrapper.__del__:
            cls.__del__ = _then_release(cls.__del__)  # type: ignore[method-assign]
        # A Python script has ordinary attributes, with no other language's to fall back on.
        for name in ("__getattribute__", "__setattr__", "__delattr__"):
            if getattr(cls, name) is getattr(_godot.Wrapper, name):
                setattr(cls, name, getattr(object, name))

    def __new__(cls: Any, *arguments: Any, **named: Any) -> Any:
        if is_exposed(cls):
            return cls._create_instance()
        if not is_engine_class(cls):
            raise TypeError(f"{cls.__name__} extends an engine class, so it needs @exposed")
        if arguments or named:
            raise TypeError(f"{cls.__name__}() takes no arguments")
        if not _class_db().can_instantiate(cls.__name__):
            raise TypeError(f"{cls.__name__} is abstract: the engine cannot create one")
        return _godot.construct(cls, cls.__name__)

    new = _New()

    def free(self: Any) -> None:
        if isinstance(self, engine_class("RefCounted")):
            raise TypeError("a RefCounted is freed when nothing refers to it, not by free()")
        if self.get_class() in api.SINGLETONS:
            raise TypeError(f"{self.get_class()} is the engine's own, and cannot be freed")
        node = engine_class("Node")
        for busy in map(_godot.from_id, _godot.busy_ids()):
            nodes = isinstance(self, node) and isinstance(busy, node)
            if busy == self or (nodes and self.is_ancestor_of(busy)):
                raise RuntimeError(f"the engine is still calling {busy!r}: use queue_free()")
        _godot.free(self)

    # The dump leaves these virtuals out. They are here for `super()` to find.

    def _notification(self, what: int) -> None:
        pass

    def _get(self, property: str) -> Any:
        return None

    def _set(self, property: str, value: Any) -> bool:
        return False

    def _get_property_list(self) -> list[Any]:
        return []

    def __repr__(self: Any) -> str:
        alive = _godot.is_alive(self)
        return f"<{type(self).__name__}#{self.get_instance_id() if alive else 'freed'}>"


def _then_release(finalize: Any) -> Any:
    """A script's `__del__` replaces the one that lets go of its object, so it must end with it."""

    def both(self: _godot.Wrapper) -> None:
        try:
            finalize(self)
        finally:
            _godot.Wrapper.__del__(self)

    return both


def _accept_target_and_method(method: Any) -> Any:
    """Lets `connect("pressed", self, "on_pressed")` stand for `connect("pressed", callable)`."""

    def either(self: object, signal: str, callable: Any, *more: Any, **named: Any) -> Any:
        if more and isinstance(more[0], str):
            callable, more = value_types.Callable(callable, more[0]), more[1:]
        return method(self, signal, callable, *more, **named)

    return either


def _property(held: api.Json, cls: Any) -> _godot.Property:
    def accessor(role: str) -> Any:
        name = held.get(role, "")
        found = getattr(cls, name[1:] if name in _TWINS else name, None)
        return found if isinstance(found, _godot.Method) else None

    getter, setter = accessor("getter"), accessor("setter")
    if getter is None or (setter is None and held.get("setter")):
        setter = generic_setter(held["name"], held["type"]) if held.get("setter") else None
        return _godot.Property(engine_class("Object").get, setter, held["name"])
    if "index" in held:
        return _godot.Property(getter, setter, held["index"])
    return _godot.Property(getter, setter)


@cache
def engine_class(name: str) -> Any:
    if name not in api.CLASS_NAMES:  # Hidden by the engine, or added by another extension.
        return engine_class(_class_db().get_parent_class(name) or "Object")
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
        setattr(cls, identifier(key), descriptor)
    return cls


@cache
def native_properties(name: str) -> frozenset[str]:
    held = (
        each for owner in api.lineage(name) for each in api.describe(owner).get("properties", ())
    )
    return frozenset(each["name"] for each in held) | {"script"}


def _has_property(instance: Any, name: str) -> bool:
    return any(held["name"] == name for held in instance.get_property_list())


class ForeignMethod:
    """A Callable that keeps its object alive as a bound method does: `script.new().run()`."""

    def __init__(self, instance: object, name: str) -> None:
        self._instance, self.callable = instance, value_types.Callable(instance, name)

    def __call__(self, *arguments: Any) -> Any:
        return self.callable.call(*arguments)

    def __getattr__(self, name: str) -> Any:
        return getattr(object.__getattribute__(self, "callable"), name)


def get_foreign(instance: Any, name: str) -> Any:
    """A method, variable, constant or signal of a script in another language."""
    if not name.startswith("__"):
        if instance.has_method(name):
            return ForeignMethod(instance, name)
        value = instance.get(name)
        if value is not None or _has_property(instance, name):
            return value
    raise AttributeError(f"'{type(instance).__name__}' object has no attribute '{name}'")


def set_foreign(instance: Any, name: str, value: object) -> None:
    if instance.get(name) is None and not _has_property(instance, name):
        raise AttributeError(f"'{type(instance).__name__}' object has no attribute '{name}'")
    instance.set(name, value)
