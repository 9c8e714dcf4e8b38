"""The types that a script can declare, and how a value of each passes to and from the engine."""

from enum import Enum, Flag, IntEnum
from types import GenericAlias, NoneType
from typing import Any

import _godot

from . import api, engine, value_types
from .classes import global_name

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


class Kind:
    """A number, text or engine value. The subclasses are for what needs more."""

    def __init__(self, cls: Any, variant: str, hint: str = "NONE", hint_string: str = "") -> None:
        self.cls = cls
        self.info: dict[str, Any] = {  # In the terms of the engine's PropertyInfo.
            "type": api.TYPES[variant],
            "hint": api.CONSTANTS[f"PROPERTY_HINT_{hint}"],
            "hint_string": hint_string,
        }

    def zero(self) -> Any:
        return None if self.cls is object else self.cls()

    def accept(self, value: Any) -> Any:
        """The value as the declared type, which the engine may have sent in a kindred one."""
        if isinstance(value, value_types.GivenPath):
            value = str(value)
        if isinstance(value, self.cls):
            return value
        if value is None:
            return self.zero()
        if isinstance(value, str) != issubclass(self.cls, str):
            raise self._refusal(value)
        return self.cls(value)

    def for_engine(self, value: Any) -> Any:
        """The value as a scene saves it. A freed node goes as null."""
        freed = isinstance(value, _godot.Wrapper) and not _godot.is_alive(value)
        return None if freed else value

    def as_item(self) -> tuple[int, str, None]:
        """What a typed Array or Dictionary is told of its items."""
        return self.info["type"], engine.StringName(), None

    def item_hint(self) -> str:
        return "{type}/{hint}:{hint_string}".format_map(self.info)

    def _refusal(self, value: object) -> TypeError:
        return TypeError(f"an export of {self.cls.__name__} cannot hold {value!r}")


def _labels(members: Any) -> str:
    return ",".join(f"{each.name.replace('_', ' ').title()}:{each.value}" for each in members)


class _Numbered(Kind):
    def __init__(self, cls: type[IntEnum]) -> None:
        super().__init__(cls, "int", "ENUM", _labels(cls))

    def zero(self) -> Any:
        return next(iter(self.cls))


class _Flags(Kind):
    def __init__(self, cls: type[Flag]) -> None:
        super().__init__(cls, "int", "FLAGS", _labels(cls))

    def zero(self) -> Any:
        return self.cls(0)

    def for_engine(self, value: Any) -> Any:
        return self.accept(value).value


class _Named(Kind):
    """Any other Enum is saved as text, so that its members can be reordered."""

    def __init__(self, cls: type[Enum]) -> None:
        self._members = {each.value if isinstance(each, str) else each.name: each for each in cls}
        self._keys = {member: key for key, member in self._members.items()}
        if any("," in key for key in self._members):
            raise TypeError(f"the Inspector cannot list {cls.__name__}: a value has a comma")
        super().__init__(cls, "String", "ENUM", ",".join(self._members))

    def zero(self) -> Any:
        return next(iter(self.cls))

    def accept(self, value: Any) -> Any:
        if isinstance(value, Enum) and type(value).__qualname__ == self.cls.__qualname__:
            return self.cls[value.name]  # It may be from before a reload.
        if value is None:
            return self.zero()
        if isinstance(value, str) and value in self._members:
            return self._members[value]
        raise self._refusal(value)

    def for_engine(self, value: Any) -> Any:
        return self._keys[self.accept(value)]


class _Object(Kind):
    def __init__(self, cls: Any) -> None:
        self._base, self._named = cls._engine_name, global_name(cls)
        name, lineage = self._named or self._base, api.lineage(self._base)
        if "Resource" in lineage or "Node" in lineage:
            hint = "NODE_TYPE" if "Node" in lineage else "RESOURCE_TYPE"
            super().__init__(cls, "Object", hint, name)
        else:
            super().__init__(cls, "Object")
        self.info["class_name"] = name

    def zero(self) -> Any:
        return None

    def accept(self, value: Any) -> Any:
        if value is None or isinstance(value, self.cls):
            return value
        if isinstance(value, getattr(engine, self._base)) and self._has_the_script(value):
            return value
        raise self._refusal(value)

    def _has_the_script(self, value: Any) -> bool:
        """Goes by name, since in the editor only a tool script makes instances of its class."""
        if not self._named:
            return True
        script = value.get_script()
        while script is not None and script.get_global_name() != self._named:
            script = script.get_base_script()
        return script is not None

    def as_item(self) -> tuple[int, str, None]:
        return self.info["type"], engine.StringName(self._base), None


class _List(Kind):
    def __init__(self, item: Kind) -> None:
        super().__init__(list, "Array", "TYPE_STRING", item.item_hint())
        self._item = item

    def accept(self, value: Any) -> Any:
        return [self._item.accept(each) for each in super().accept(value)]

    def for_engine(self, value: Any) -> Any:
        return engine.Array([self._item.for_engine(each) for each in value], *self._item.as_item())


class _Dict(Kind):
    def __init__(self, key: Kind, item: Kind) -> None:
        super().__init__(dict, "Dictionary", "TYPE_STRING", f"{key.item_hint()};{item.item_hint()}")
        self._key, self._item = key, item

    def accept(self, value: Any) -> Any:
        pairs = super().accept(value).items()
        return {self._key.accept(key): self._item.accept(item) for key, item in pairs}

    def for_engine(self, value: Any) -> Any:
        items = {self._key.for_engine(key): self._item.for_engine(value[key]) for key in value}
        return engine.Dictionary(items, *self._key.as_item(), *self._item.as_item())


def kind_of(declared: Any) -> Kind:
    parts: Any = getattr(declared, "__args__", ())
    if isinstance(declared, GenericAlias):
        if declared.__origin__ is list:
            return _List(kind_of(parts[0]))
        if declared.__origin__ is dict and len(parts) == 2:
            return _Dict(*map(kind_of, parts))
    elif isinstance(declared, type):
        if declared in _PYTHON_TYPES or declared in value_types.CLASSES.values():
            return Kind(declared, _PYTHON_TYPES.get(declared, declared.__name__))
        bases = {_godot.Wrapper: _Object, Flag: _Flags, IntEnum: _Numbered, Enum: _Named}
        for base, kind in bases.items():
            if issubclass(declared, base):
                return kind(declared)
    elif len(parts) == 2 and NoneType in parts:
        present = kind_of(parts[parts[0] is NoneType])
        if not isinstance(present, _Object):
            raise TypeError(f"only a resource, node or other object can be None, not {declared!r}")
        return present
    raise TypeError(f"the engine has no type like {declared!r}")
