"""Every name in the engine's API dump, made when first asked for: `engine.FileAccess`, `engine.OK`.

Unlike `godot`, which has stubs, this module types them all as `Any`.
"""

import builtins
from typing import Any

import _godot

from . import api, value_types
from .classes import engine_class
from .methods import utility

_ALIASES = {"GDString": "String", "PropertyUsageFlag": "PropertyUsageFlags"}
# `print`, `max` and the like are `print_` and `max_`, so that `import *` hides nothing of Python's.
_UTILITIES = {f"{name}_" if hasattr(builtins, name) else name: name for name in api.UTILITIES}


def names() -> set[str]:
    groups = (_ALIASES, _UTILITIES, value_types.CLASSES, api.CLASS_NAMES, api.ENUMS, api.CONSTANTS)
    return {name for group in groups for name in group}


def _find(name: str) -> Any:
    for table in (value_types.CLASSES, api.CONSTANTS):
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
    registry = _godot.singleton("Engine")
    if name.startswith("Editor") and not registry.is_editor_hint():
        return False
    return bool(registry.has_singleton(name))


def resolve(name: str, cache: dict[str, Any]) -> Any:
    """What the name stands for. Unless that may yet change, it is also put in `cache`."""
    if name not in api.SINGLETONS:
        cache[name] = _find(_ALIASES.get(name, name))
    elif _has_singleton(name):
        cache[name] = _godot.singleton(name)
    else:  # Such as EditorInterface in a running game. Its constants are still of use.
        return engine_class(name)
    return cache[name]


def __getattr__(name: str) -> Any:
    return resolve(name, cache=globals())
