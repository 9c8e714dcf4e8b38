"""The project's autoloads, by name: `from godot.globals import Settings`."""

import importlib
from typing import Any


def __getattr__(name: str) -> Any:
    if name.startswith("__"):
        raise AttributeError(name)
    return importlib.import_module("godot_runtime.autoloads").find(name)
