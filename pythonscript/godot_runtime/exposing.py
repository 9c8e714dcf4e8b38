"""`exposed`: what makes a class a script."""

from typing import Any

import _godot

from . import api
from .classes import is_engine_class
from .script import create_instance


def exposed(
    cls: Any = None, /, *, tool: bool = False, class_name: bool | str = False, icon: str = ""
) -> Any:
    """Marks the one class in a file that the engine attaches.

    A tool also runs in the editor. `class_name` makes the class known to the whole project, under
    its own name or the one given, and `icon` is the path of its picture there.
    """
    if cls is None:
        return lambda cls: exposed(cls, tool=tool, class_name=class_name, icon=icon)
    if not (isinstance(cls, type) and issubclass(cls, _godot.Wrapper)) or is_engine_class(cls):
        raise TypeError("@exposed goes on a class that extends an engine class, such as Node")
    if not cls.__dictoffset__:
        raise TypeError(f"a script needs a __dict__, which {cls.__name__}'s __slots__ leave out")
    name = cls.__name__ if class_name is True else class_name or ""
    if name and (not name.isidentifier() or name in api.CLASS_NAMES or name in api.TYPES):
        raise TypeError(f"'{name}' cannot be a global class name: choose a word the engine lacks")
    script: Any = cls
    script._exposed_as_tool, script._global_name, script._icon_path = tool, name, icon
    script._create_instance = classmethod(create_instance)
    return cls
