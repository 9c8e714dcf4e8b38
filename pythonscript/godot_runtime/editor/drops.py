"""The Python for what is dragged into a script: nodes, files, a resource or a property."""

import json
import keyword
from typing import Any

from .. import engine
from . import signatures
from .signatures import Import

KINDS = ("nodes", "files", "files_and_dirs", "resource", "obj_property")


def write(dragged: Any, script: Any, *, keep: bool, export: bool) -> tuple[list[str], list[Import]]:
    """A piece of code for each thing. Ctrl asks to `keep` it in a variable, and Alt to `export`."""
    if dragged["type"] == "obj_property":
        return [_quoted(dragged["property"])], []
    if dragged["type"] == "nodes":
        return _nodes(dragged["nodes"], script, keep=keep, export=export)
    is_resource = dragged["type"] == "resource"
    paths = list(
        filter(None, [dragged["resource"].resource_path] if is_resource else dragged["files"])
    )
    if keep:
        return [f"load({_quoted(path)})" for path in paths], [("godot", "load")]
    return [_quoted(path) for path in paths], []


def _nodes(paths: Any, script: Any, *, keep: bool, export: bool) -> tuple[list[str], list[Import]]:
    scene = engine.EditorInterface.get_edited_scene_root()
    if scene is None:
        return [], []
    scripted = (node for node in (scene, *scene.find_children("*")) if node.get_script() == script)
    home, pieces, imports = next(scripted, scene), [], []
    for node in map(scene.get_node, paths):
        unique = node.unique_name_in_owner and node.owner in (home, home.owner)
        found = f"self.get_node({_quoted(f'%{node.name}' if unique else home.get_path_to(node))})"
        name, (kind, needed) = _variable(node.name), signatures.annotation_of(node)
        if export:
            pieces.append(f"{name} = export({kind})")
            imports += [("godot", "export"), *needed]
        elif keep:
            pieces.append(f"self._{name.strip('_')}: {kind} = {found}")
            imports += needed
        else:
            pieces.append(found)
    return pieces, imports


def _variable(node_name: str) -> str:
    name = engine.String(node_name).to_snake_case()
    name = "".join(each if each.isalnum() else "_" for each in name)
    return f"node_{name}" if not name.isidentifier() or keyword.iskeyword(name) else name


def _quoted(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)
