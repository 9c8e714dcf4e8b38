"""Each mode's own mechanics and bots, and the released names that start and restore a night run."""

from importlib import import_module
from typing import Any


def __getattr__(name: str) -> Any:
    """Looked up late, because the registry imports the modes in this package."""
    if name in ("DIFFICULTIES", "NIGHT_MODES", "daily_seed", "new_run", "restore_run"):
        return getattr(import_module("rules.runs.registry"), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
