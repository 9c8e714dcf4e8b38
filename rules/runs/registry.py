"""The modes, by key. Each is imported only when it is first asked for."""

from importlib import import_module
from typing import Any

from rules.core.codec import among
from rules.runs.protocol import Mode

MODES = ("classic", "blood-moon", "daydream")


def mode_of(key: object) -> Mode[Any]:
    """The `MODE` of `rules/modes/KEY/entry.py`, or a `DataError`."""
    package = among(key, MODES, "mode").replace("-", "_")
    mode: Mode[Any] = import_module(f"rules.modes.{package}.entry").MODE
    return mode


def modes_with(option: str) -> list[str]:
    """The modes that take an option."""
    return [key for key in MODES if option in mode_of(key).options]
