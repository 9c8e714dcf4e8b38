"""Finds the autoloads that project.godot declares: Profile, Packs, Audio, Hints and Screen."""

from typing import TypeVar

from godot import Engine, Node, SceneTree

T = TypeVar("T", bound=Node)


def autoload(kind: type[T]) -> T:
    """Each autoload has the name of its script's class."""
    tree = Engine.get_main_loop()
    assert isinstance(tree, SceneTree)
    found: T | None = tree.root.get_node_or_null(kind.__name__)
    if found is None:
        raise RuntimeError(f"The {kind.__name__} autoload is not in the scene tree")
    return found
