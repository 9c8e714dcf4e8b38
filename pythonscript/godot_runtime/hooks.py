"""Everything that the C half asks of Python, by the names it uses."""

from collections.abc import Mapping
from typing import Any

from . import containers, signals
from .classes import EngineSignal, engine_class, get_foreign, set_foreign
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
    if name in vars(instance):
        return True
    for cls in type(instance).__mro__:
        if cls.__module__ == "godot":
            break
        if name in vars(cls):
            member = vars(cls)[name]
            return isinstance(member, property) or not hasattr(member, "__get__")
    return False


def get_property(instance: Any, name: str) -> Any:
    outline = instance._outline
    if name in outline.signals:
        return EngineSignal(name).__get__(instance, type(instance))
    known = name in outline.methods or _is_variable(instance, name)
    return getattr(instance, name) if known else NotImplemented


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
