"""Reads `@exposed(class_name=...)` from a script's text, for the editor's list of global classes.

The editor asks while it first scans the project, when a script's own resources may not be
imported yet, so nothing is run.
"""

import ast
import importlib.util
from typing import Any

from .. import api, engine, importer

_MOST_ANCESTORS = 32  # Past this, the imports go round in a circle.


def describe(path: str) -> dict[str, Any]:
    try:
        source = importer.read_source(path)
        return _describe(path, ast.parse(source)) if "class_name" in source else {}
    except (OSError, ValueError, SyntaxError, ImportError):
        # Other scripts and scenes name the class, so it outlives a broken save.
        for known in engine.ProjectSettings.get_global_class_list():
            if known["path"] == path:
                more = {"icon_path": known["icon"], "is_tool": known["is_tool"]}
                return {"name": known["class"], "base_type": known["base"], **more}
        return {}


def find(name: str) -> dict[str, Any] | None:
    """The editor's entry for a global class, in any language."""
    entries = engine.ProjectSettings.get_global_class_list()
    return next((dict(entry) for entry in entries if entry["class"] == name), None)


def exposed_class(tree: ast.Module) -> ast.ClassDef | None:
    classes = (node for node in tree.body if isinstance(node, ast.ClassDef))
    return next((cls for cls in classes if _options(cls) is not None), None)


def _describe(path: str, tree: ast.Module) -> dict[str, Any]:
    cls = exposed_class(tree)
    if cls is None or not (name := _global_name(cls)):
        return {}
    options = _options(cls) or {}
    return {
        "name": name,
        "base_type": _base(path, tree, cls, _MOST_ANCESTORS) or "RefCounted",
        "icon_path": options.get("icon", ""),
        "is_tool": bool(options.get("tool")),
    }


def _last_word(node: ast.expr) -> str:
    return ast.unparse(node).partition("[")[0].rpartition(".")[2]


def _options(cls: ast.ClassDef) -> dict[str | None, Any] | None:
    """The literal arguments of the class's `@exposed`, or None if it has none."""
    for tag in cls.decorator_list:
        call = tag if isinstance(tag, ast.Call) else ast.Call(tag, [], [])
        if _last_word(call.func) == "exposed":
            return {
                k.arg: k.value.value for k in call.keywords if isinstance(k.value, ast.Constant)
            }
    return None


def _global_name(cls: ast.ClassDef) -> str:
    name = (_options(cls) or {}).get("class_name") or ""
    name = cls.name if name is True else str(name)
    return "" if name in api.CLASS_NAMES or name in api.TYPES else name


def _base(path: str, tree: ast.Module, cls: ast.ClassDef, patience: int) -> str | None:
    """The nearest ancestor that has a global name, or else the engine's class."""
    found = (_ancestor(path, tree, _last_word(base), patience) for base in cls.bases)
    return next(filter(None, found), None)


def _ancestor(path: str, tree: ast.Module, name: str, patience: int) -> str | None:
    if patience == 0:
        return None
    for node in tree.body:
        if isinstance(node, ast.ClassDef) and node.name == name:
            return _global_name(node) or _base(path, tree, node, patience - 1)
        if isinstance(node, ast.ImportFrom):
            for each in node.names:
                if (each.asname or each.name) != name:
                    continue
                if (other := _file_of(node, path)) is None:
                    return each.name if each.name in api.CLASS_NAMES else None
                parsed = ast.parse(importer.read_source(other))
                return _ancestor(other, parsed, each.name, patience - 1)
    return name if name in api.CLASS_NAMES else None


def _file_of(statement: ast.ImportFrom, path: str) -> str | None:
    package = path.removeprefix(importer.ROOT).rpartition("/")[0].replace("/", ".")
    module = importlib.util.resolve_name("." * statement.level + (statement.module or ""), package)
    stem = importer.ROOT + module.replace(".", "/")
    return next(filter(engine.FileAccess.file_exists, (f"{stem}.py", f"{stem}/__init__.py")), None)
