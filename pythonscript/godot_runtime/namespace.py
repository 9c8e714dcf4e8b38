"""Everything that `from godot import ...` can name."""

from typing import Any

import _godot

from . import engine, signals, tags
from .exposing import exposed

_PI = 3.141592653589793  # Importing `math` would load a library at every start.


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
    "INF": float("inf"),
    "NAN": float("nan"),
    "PI": _PI,
    "TAU": 2 * _PI,
    "export": tags.export,
    "export_group": tags.export_group,
    "export_range": tags.export_range,
    "export_subgroup": tags.export_subgroup,
    "exposed": exposed,
    "is_instance_valid": _godot.is_alive,
    "load": load,
    "signal": tags.signal,
    "start": signals.start,
    "tr": tr,
}


def public_names() -> list[str]:
    return sorted({*_OURS, *engine.names()})


def resolve(name: str, cache: dict[str, Any]) -> Any:
    return cache.setdefault(name, _OURS[name]) if name in _OURS else engine.resolve(name, cache)
