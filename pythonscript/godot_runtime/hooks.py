"""Everything that the C half asks of Python, by the names it uses."""

from collections.abc import Mapping
from numbers import Integral, Real
from typing import Any

from . import containers, signals
from .classes import (
    EngineSignal,
    ForeignMethod,
    engine_class,
    get_foreign,
    script_layers,
    set_foreign,
)
from .containers import delete_item, missing_item, refuse_item
from .output import report
from .signals import start
from .values import construct, construct_vector2

__all__ = [
    "construct",
    "construct_vector2",
    "convert",
    "delete_item",
    "engine_class",
    "get_foreign",
    "get_property",
    "list_properties",
    "missing_item",
    "refuse_item",
    "report",
    "set_foreign",
    "set_property",
    "start",
]


def convert(value: Any) -> Any:
    """A stand-in that C can turn into a Variant."""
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
    outline = instance._outline
    if name in outline.signals:
        return EngineSignal(name).__get__(instance, type(instance))
    if name in outline.exports:
        return outline.exports[name].for_engine(getattr(instance, name))
    if name in outline.methods or _is_variable(instance, name):
        return getattr(instance, name)
    return NotImplemented


def set_property(instance: Any, name: str, value: Any) -> bool:
    if not _is_variable(instance, name):
        return False
    export = instance._outline.exports.get(name)
    setattr(instance, name, export.accept(value) if export else value)
    return True


def list_properties(instance: Any) -> list[tuple[str, int, str, int, str, int]]:
    infos = (export.info for export in instance._outline.exports.values())
    return [
        (
            info["name"],
            info["type"],
            info.get("class_name", ""),
            info.get("hint", 0),
            info.get("hint_string", ""),
            info["usage"],
        )
        for info in infos
    ]
