"""`exposed`: what makes a class a script."""

from typing import Any

import _godot

from .classes import is_engine_class
from .script import create_instance


def exposed(cls: Any = None, /, *, tool: bool = False) -> Any:
    """Marks the one class in a file that the engine attaches. A tool also runs in the editor."""
    if cls is None:
        return lambda cls: exposed(cls, tool=tool)
    if not (isinstance(cls, type) and issubclass(cls, _godot.Wrapper)) or is_engine_class(cls):
        raise TypeError("@exposed goes on a class that extends an engine class, such as Node")
    if not cls.__dictoffset__:
        raise TypeError(f"a script needs a __dict__, which {cls.__name__}'s __slots__ leave out")
    cls._exposed_as_tool = tool  # type: ignore[attr-defined]
    cls._create_instance = classmethod(create_instance)  # type: ignore[attr-defined]
    return cls
