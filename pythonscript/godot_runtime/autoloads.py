"""The nodes behind `godot.globals`."""

from typing import Any

from . import engine

NODES: dict[str, Any] = {}


class _NotYet:
    """Stands in for an autoload that is imported before the engine has made it."""

    def __init__(self, name: str) -> None:
        vars(self)["_autoload"] = name

    def _node(self) -> Any:
        node = NODES.get(self._autoload)
        if node is None:
            raise RuntimeError(f"the autoload {self._autoload} does not exist yet")
        return node

    def __getattr__(self, name: str) -> Any:
        return getattr(self._node(), name)

    def __setattr__(self, name: str, value: object) -> None:
        setattr(self._node(), name, value)


def find(name: str) -> Any:
    if NODES.get(name) is not None:
        return NODES[name]
    if engine.ProjectSettings.has_setting(f"autoload/{name}"):
        return _NotYet(name)
    raise AttributeError(f"the project has no autoload named '{name}'")


def names() -> list[str]:
    settings = (each["name"] for each in engine.ProjectSettings.get_property_list())
    declared = {name.removeprefix("autoload/") for name in settings if name.startswith("autoload/")}
    return sorted(declared | NODES.keys())
