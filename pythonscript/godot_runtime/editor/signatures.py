"""Spells the engine's types and methods in Python, for code that the editor writes."""

import ast
from typing import Any

from .. import api, importer
from ..names import identifier
from . import global_classes

Import = tuple[str, str]  # A module, and a name in it.

_BUILT_IN = {"bool": "bool", "int": "int", "float": "float", "void": "None", "Variant": "object"}
_BUILT_IN |= dict.fromkeys(("String", "StringName", "NodePath"), "str")


def annotation(kind: str) -> tuple[str, list[Import]]:
    """A type as the API dump or the editor names it, and what must be imported to say so."""
    kind = kind.partition("[")[0]
    if kind.startswith("typed"):
        kind = "Array" if kind.startswith("typedarray") else "Dictionary"
    if kind in _BUILT_IN:
        return _BUILT_IN[kind], []
    if kind.startswith(("enum::", "bitfield::")) or "." in kind or kind in api.ENUMS:
        return "int", []
    if kind != "Nil" and (kind in api.CLASS_NAMES or kind in api.TYPES):
        return kind, [("godot", kind)]
    if entry := global_classes.find(kind):
        return _script_class(entry["path"]) or annotation(entry["base"])
    return "object", []


def annotation_of(node: Any) -> tuple[str, list[Import]]:
    """The type of an object in the edited scene: its Python script's class, if it has one."""
    script = node.get_script()
    return (script and _script_class(script.resource_path)) or annotation(node.get_class())


def _script_class(path: str) -> tuple[str, list[Import]] | None:
    if not path.endswith(".py"):
        return None
    try:
        cls = global_classes.exposed_class(ast.parse(importer.read_source(path)))
    except (OSError, ValueError, SyntaxError):
        return None
    return (cls.name, [(importer.module_name(path), cls.name)]) if cls else None


def write(name: str, arguments: list[tuple[str, str]], result: str) -> tuple[str, list[Import]]:
    """`name(self, argument: Type) -> Result`, and its imports."""
    parameters, (returns, imports) = ["self"], annotation(result)
    for argument, kind in arguments:
        spelled, needed = annotation(kind)
        parameters.append(f"{identifier(argument)}: {spelled}")
        imports += needed
    return f"{name}({', '.join(parameters)}) -> {returns}", imports
