"""Everything that `from godot import ...` can name."""

import builtins
from typing import Any

import _godot

from . import api, engine, signals, tags, values
from .classes import engine_class
from .methods import utility


def load(path: str) -> Any:
    """The resource at a `res://` or `uid://` path."""
    if not engine.ResourceLoader.exists(path):
        raise FileNotFoundError(f"there is no resource at {path}")
    return engine.ResourceLoader.load(path)


def tr(text: str, context: str = "") -> str:
    """The text in the player's language."""
    translated: str = engine.TranslationServer.translate(text, context)
    return translated


_OURS: dict[str, Any] = {
    "export": tags.export,
    "exposed": tags.exposed,
    "is_instance_valid": _godot.is_alive,
    "load": load,
    "signal": tags.signal,
    "start": signals.start,
    "tr": tr,
}
_ALIASES = {"GDString": "String", "PropertyUsageFlag": "PropertyUsageFlags"}
# `print`, `max` and the like are `print_` and `max_`, so that `import *` hides nothing of Python's.
_UTILITIES = {f"{name}_" if hasattr(builtins, name) else name: name for name in api.UTILITIES}


def public_names() -> list[str]:
    groups = (
        _OURS,
        _ALIASES,
        _UTILITIES,
        values.CLASSES,
        api.CLASS_NAMES,
        api.ENUMS,
        api.CONSTANTS,
    )
    return sorted({name for group in groups for name in group})


def _find(name: str) -> Any:
    for table in (_OURS, values.CLASSES, api.CONSTANTS):
        if name in table:
            return table[name]
    if name in api.CLASS_NAMES:
        return engine_class(name)
    if name in api.ENUMS:
        return api.global_enum(name)
    if name in _UTILITIES:
        return utility(_UTILITIES[name])
    raise AttributeError(f"module 'godot' has no attribute '{name}'")


def _has_singleton(name: str) -> bool:
    if name.startswith("Editor") and not engine.Engine.is_editor_hint():
        return False
    return bool(engine.Engine.has_singleton(name))


def resolve(name: str, cache: dict[str, Any]) -> Any:
    if name not in api.SINGLETONS:
        cache[name] = _find(_ALIASES.get(name, name))
    elif name == "Engine" or _has_singleton(name):
        cache[name] = _godot.singleton(name)
    else:  # Such as EditorInterface in a running game. Its constants are still of use.
        return engine_class(name)
    return cache[name]
