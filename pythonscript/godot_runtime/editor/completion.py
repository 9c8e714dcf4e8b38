"""The script editor's completions and argument hints."""

import re
from collections.abc import Iterator
from functools import cache
from typing import Any

from .. import api, engine, namespace
from . import analysis, signatures
from .analysis import CURSOR, Question

# The editor's kinds, by Jedi's types and by `analysis.member_kind`'s.
_KINDS = {
    "class": "CLASS",
    "constant": "CONSTANT",
    "enum": "ENUM",
    "function": "FUNCTION",
    "keyword": "PLAIN_TEXT",
    "method": "FUNCTION",
    "module": "FILE_PATH",
    "namespace": "FILE_PATH",
    "property": "MEMBER",
    "signal": "SIGNAL",
}
_OWN, _INHERITED, _PROJECT, _OTHER = 0, 1 << 8, 1 << 9, 1 << 10  # The editor lists them so.
_WORD = re.compile(r"\w*$")
_CODE = re.compile(r"""(?:[^"'#]|"(?:\\.|[^\\"])*"|'(?:\\.|[^\\'])*')*""")
_WANTS_NODE = re.compile(r"\bself\.(get_node|get_node_or_null|has_node)\($")
_WANTS_ACTION = re.compile(r"\.((is|get)_action\w*|action_\w+|get_axis|get_vector)\([^()]*$")


def _option(name: str, kind: str, location: int, **more: Any) -> dict[str, Any]:
    """The plugin reads `default_value` as the names to import once the option is chosen."""
    return {
        "display": name,
        "insert_text": name,
        "kind": getattr(engine.ScriptLanguageExtension, f"CODE_COMPLETION_KIND_{kind}"),
        "location": location,
        "font_color": engine.Color.WHITE,
        "icon": None,
        "default_value": None,
        **more,
    }


def complete(source: str, path: str, owner: Any) -> dict[str, Any]:
    question = Question.at_cursor(source, path)
    code = _CODE.match(question.typed)[0]  # type: ignore[index]
    if code == question.typed:
        options = _names(question)
    elif question.typed[len(code)] == "#":
        options = []
    else:
        options = list(_texts(code, owner))
    return {"result": engine.OK, "force": False, "call_hint": _hint(question), "options": options}


def _names(question: Question) -> list[dict[str, Any]]:
    word = _WORD.search(question.typed)[0]  # type: ignore[index]
    lead = question.typed.removesuffix(word)
    is_member, defines = lead.endswith("."), lead.split()[-1:] == ["def"]
    if not (word or is_member or defines or lead.split()[-1:] in (["import"], ["from"])):
        return []
    hidden = "_" if not (word.startswith("_") or defines) else "__" if word[:2] != "__" else "?"
    options = {}
    for name in question.script.complete(*question.place, fuzzy=True):
        owner = analysis.engine_owner(name)
        # A script's own private names are of use to it, and other modules' are not.
        is_own = name.module_path == question.script.path
        if name.name.startswith(hidden) and (not is_own or name.name.startswith("__")):
            continue
        if defines and owner is not None:
            option = _override(owner, name.name)
        else:
            option = _described(name, owner, is_own=is_own, is_member=is_member)
        if option:
            options[name.name] = option
    if word and not is_member and not defines and not _in_import(question):
        for name in _importable(word):
            options.setdefault(
                name, _option(name, _global_kind(name), _OTHER, default_value=[name])
            )
    return list(options.values())


def _described(
    name: Any, owner: str | None, *, is_own: bool, is_member: bool
) -> dict[str, Any] | None:
    """Jedi's `type` follows imports, which for all of `godot` is slow, so the table is asked."""
    if owner == "" and name.name in _globals():
        return _option(name.name, _global_kind(name.name), _OTHER)
    if owner == "" and name.get_line_code()[:1].strip() and not name.name.endswith("="):
        return None  # What the stubs import for their own use.
    if owner:
        kind = analysis.member_kind(owner, name.name) or name.type
        distance = 32 - len(api.lineage(owner)) if owner in api.CLASS_NAMES else 0
        rank = {"property": 0, "constant": 2, "enum": 2}.get(kind, 1)  # So `x` comes before `abs`.
        return _option(name.name, _KINDS.get(kind, "MEMBER"), _INHERITED + 3 * distance + rank)
    in_project = name.module_path is not None and name.module_path.is_relative_to(analysis.root())
    kind = _KINDS.get(name.type, "MEMBER" if is_member else "VARIABLE")
    if kind in ("MEMBER", "VARIABLE") and name.name.isupper():
        kind = "CONSTANT"
    elif kind == "MEMBER" and in_project and re.search(r"= signal\(", name.get_line_code()):
        kind = "SIGNAL"
    return _option(name.name, kind, _OWN if is_own else _PROJECT if in_project else _OTHER)


def _override(owner: str, name: str) -> dict[str, Any] | None:
    """After `def`, a callback of the engine's comes with its whole signature."""
    if analysis.member_kind(owner, name) != "method":
        return _option(name, "FUNCTION", _INHERITED) if name.startswith("_") else None
    _, arguments, result, flags, _ = api.describe(owner)["methods"][name]
    if "virtual" not in flags:
        return None
    text, imports = signatures.write(name, [(each[0], each[1]) for each in arguments], result)
    names = [imported for _, imported in imports]
    return _option(f"{text}:", "FUNCTION", _INHERITED, default_value=names)


@cache
def _globals() -> frozenset[str]:
    return frozenset(namespace.public_names())


def _global_kind(name: str) -> str:
    if name in api.ENUMS:
        return "ENUM"
    if name in api.CLASS_NAMES or name in api.TYPES:
        return "CLASS"
    return "CONSTANT" if name.isupper() else "FUNCTION" if name.islower() else "CLASS"


def _importable(word: str) -> list[str]:
    """Like the editor, this takes the typed letters in order, but from a name's first letter."""
    letters = re.compile(re.escape(word[0]) + "".join(f"(?i:.*?{each})" for each in word[1:8]))
    return [name for name in _globals() if letters.match(name)]


def _in_import(question: Question) -> bool:
    statement = re.compile(r"^[ \t]*(from|import) ([^\n(]*|[^\n(]*\([^)]*)\Z", re.MULTILINE)
    return bool(statement.search(question.before))


def _texts(code: str, owner: Any) -> Iterator[dict[str, Any]]:
    """Inside quotes: the scene's nodes, or the project's input actions."""
    if _WANTS_NODE.search(code) and isinstance(owner, engine.Node):
        for node in owner.find_children("*"):
            unique = node.unique_name_in_owner and node.owner in (owner, owner.owner)
            path = f"%{node.name}" if unique else owner.get_path_to(node)
            yield _option(f'"{path}"', "NODE_PATH", _OWN)
    elif _WANTS_ACTION.search(code):
        for setting in engine.ProjectSettings.get_property_list():
            if (action := setting["name"].removeprefix("input/")) != setting["name"]:
                yield _option(f'"{action}"', "CONSTANT", _OTHER if action[:3] == "ui_" else _OWN)


def _hint(question: Question) -> str:
    """A line for each way to call the function, with the argument at the cursor marked."""
    if question.before.count("(") == question.before.count(")"):
        return ""
    lines = []
    for signature in question.script.get_signatures(*question.place):
        parameters = [each.to_string() for each in signature.params]
        if signature.index is not None:
            parameters[signature.index] = CURSOR + parameters[signature.index] + CURSOR
        _, arrow, result = signature.to_string().rpartition(") -> ")
        lines.append(f"{signature.name}({', '.join(parameters)}{arrow + result if arrow else ')'}")
    return "\n".join(lines).replace("_Function", "Callable")
