"""The engine's names for the runtime's own use: `engine.FileAccess`, `engine.OK`.

They come from the dump, so unlike `godot`, which has stubs, they are all typed `Any`.
"""

from typing import Any


def __getattr__(name: str) -> Any:
    if name.startswith("__"):
        raise AttributeError(name)
    from .namespace import resolve  # It imports most of the modules that use this one.

    return resolve(name, cache=globals())
