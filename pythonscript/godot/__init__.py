"""Godot's classes, singletons, value types, enums and functions, and the tags that make a script.

    from godot import Node2D, Vector2, export, exposed

Each name is made when it is first asked for. They exist only inside the engine; outside it this
package still imports, and its stubs serve editors and type checkers.
"""

import importlib
import sys
from typing import Any


def _namespace() -> Any:
    if "_godot" not in sys.builtin_module_names:
        raise ImportError("godot's names exist only inside the engine: run this script from Godot")
    return importlib.import_module("godot_runtime.namespace")


def __getattr__(name: str) -> Any:
    if name == "__all__":
        return _namespace().public_names()
    if name.startswith("__"):
        raise AttributeError(name)
    # Not `globals()`: once imported, the submodule of that name hides it.
    return _namespace().resolve(name, cache=vars(sys.modules[__name__]))


def __dir__() -> list[str]:
    return [] if "_godot" not in sys.builtin_module_names else _namespace().public_names()
