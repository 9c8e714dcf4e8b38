"""Everything that the C half asks of Python, by the names it uses."""

from collections.abc import Mapping
from numbers import Integral, Real
from typing import Any

from . import api, containers, signals
from .classes import (
    EngineSignal,
    ForeignMethod,
    engine_class,
    get_foreign,
    script_layers,
    set_foreign,
)
from .containers import assign_slice, delete_item, missing_item, refuse_item
from .handlers import describe_callable, report_callable, report_method
from .output import report
from .signals import start
from .value_types import GivenPath
from .values import construct, construct_vector2

__all__ = [
    "GivenPath",
    "assign_slice",
    "construct",
    "construct_vector2",
    "convert",
    "delete_item",
    "describe_callable",
    "engine_class",
    "get_foreign",
    "get_property",
    "list_properties",
    "missing_item",
    "refuse_item",
    "report",
    "report_callable",
    "report_method",
    "set_foreign",
    "set_property",
    "start",
]


def convert(value: Any) -> Any:
    """A stand-in that C can turn into a Variant."""
    if type(value) is bytes:  # A batch is filled with these, and the tests below are slow.
        return containers.from_buffer(memoryview(value))
    if isinstance(value, Mapping):
        return containers.dictionary(value)
    if isinstance(value, Real):  # Such as NumPy's, which would pass for buffers.
        return int(value) if isinstance(value, Integral) else float(value)
    if isinstance(value, ForeignMethod):
        return value.callable
    if callable(value):
        return signals.to_callable(value)
    if hasattr(value, "__buffer__"):
        return containers.from_buffer(memoryview(value))
    if hasattr(value, "__fspath__"):
        return str(value.__fspath__())
    if isinstance(value, range):
        return list(value)
    raise TypeError(f"the engine has no value like {type(value).__name__}")


def _is_variable(instance: Any, name: str) -> bool:
    """An export, a property or a plain attribute: what GDScript would call a variable."""
    for cls in script_layers(type(instance)):
        if name in vars(cls):
            member = vars(cls)[name]
            if hasattr(member, "__set__") or not hasattr(member, "__get__"):
                return True
    return name in vars(instance)


def get_property(instance: Any, name: str) -> Any:
    outline = instance._script_outline
    if name in outline.signals:
        return EngineSignal(name).__get__(instance, type(instance))
    if name in outline.exports:
        return outline.exports[name].kind.for_engine(getattr(instance, name))
    if name in outline.methods or _is_variable(instance, name):
        return getattr(instance, name)
    getter = outline.property_virtuals.get("_get")
    value = getter(instance, name) if getter else None
    return NotImplemented if value is None else value


def set_property(instance: Any, name: str, value: Any) -> bool:
    if not _is_variable(instance, name):
        setter = instance._script_outline.property_virtuals.get("_set")
        return bool(setter and setter(instance, name, value))
    export = instance._script_outline.exports.get(name)
    setattr(instance, name, export.kind.accept(value) if export else value)
    return True


def list_properties(instance: Any) -> list[tuple[str, int, str, int, str, int]]:
    infos = instance._script_outline.property_list()
    if lister := instance._script_outline.property_virtuals.get("_get_property_list"):
        infos += lister(instance) or ()
    return [_property_row(info) for info in infos]


def _property_row(info: Any) -> tuple[str, int, str, int, str, int]:
    if not isinstance(info, Mapping) or "name" not in info or "type" not in info:
        raise TypeError(f"a property is a dict with a 'name' and a 'type', not {info!r}")
    if info["type"] not in range(len(api.TYPES)):
        raise ValueError(f"the 'type' of '{info['name']}' is no TYPE_ constant: {info['type']!r}")
    return (
        str(info["name"]),
        int(info["type"]),
        str(info.get("class_name", "")),
        int(info.get("hint", 0)),
        str(info.get("hint_string", "")),
        int(info.get("usage", api.CONSTANTS["PROPERTY_USAGE_DEFAULT"])),
    )
