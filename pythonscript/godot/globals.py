"""The project's autoloads, by name: `from godot.globals import Settings`."""

import importlib
import sys
from typing import Any


def __getattr__(name: str) -> Any:
    if name.startswith("__"):
        raise AttributeError(name)
    return importlib.import_module("godot_runtime.autoloads").find(name)


def __dir__() -> list[str]:
    inside = "_godot" in sys.builtin_module_names
    return importlib.import_module("godot_runtime.autoloads").names() if inside else []
