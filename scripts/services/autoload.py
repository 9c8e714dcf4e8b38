"""Finds the autoloads that project.godot declares: Profile, Packs, Audio, Hints and Screen."""

from typing import Any, TypeVar
from weakref import WeakValueDictionary

from godot import Engine, Node, SceneTree

T = TypeVar("T", bound=Node)

_found: WeakValueDictionary[type, Any] = WeakValueDictionary()  # Each is asked for on most ticks.


def autoload(kind: type[T]) -> T:
    """Each autoload has the name of its script's class."""
    found: T | None = _found.get(kind)
    if found is not None:
        return found
    tree = Engine.get_main_loop()
    assert isinstance(tree, SceneTree)
    node: T | None = tree.root.get_node_or_null(kind.__name__)
    if node is None:
        raise RuntimeError(f"The {kind.__name__} autoload is not in the scene tree")
    _found[kind] = node
    return node
