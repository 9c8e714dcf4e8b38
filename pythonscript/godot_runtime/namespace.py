"""Everything that `from godot import ...` can name."""

from typing import Any

import _godot

from . import engine, signals, tags
from .exposing import exposed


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
