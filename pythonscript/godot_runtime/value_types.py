"""The class of each engine value type, by name.

They start out bare, so that the layers which give them their members can already refer to them.
`values` fills them in at start-up.
"""

from typing import Any

import _godot

from . import api

TEXT = ("String", "StringName", "NodePath")
_NOT_CLASSES = ("Nil", "bool", "int", "float", "Object")


def _bare(name: str) -> type:
    if name == "Vector2":
        return _godot.Vector2
    base = str if name in TEXT else _godot.Value
    return type(name, (base,), {"__slots__": (), "__module__": "godot"})


CLASSES: dict[str, Any] = {name: _bare(name) for name in api.TYPES if name not in _NOT_CLASSES}

Array = CLASSES["Array"]
Callable = CLASSES["Callable"]
Dictionary = CLASSES["Dictionary"]
PackedByteArray = CLASSES["PackedByteArray"]
Signal = CLASSES["Signal"]


def _as_plain_text(path: str) -> tuple[type, tuple[str]]:
    return str, (str(path),)


# A NodePath from the engine. It has the methods of one, and goes back as plain text, which the
# engine takes wherever it takes a NodePath, and in more places besides. It is pickled as text too.
GivenPath = type(
    "NodePath",
    (CLASSES["NodePath"],),
    {"__slots__": (), "__module__": "godot", "__new__": str.__new__, "__reduce__": _as_plain_text},
)
