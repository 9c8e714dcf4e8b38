"""What the script editor asks about source text: templates, errors, functions and completion."""

import importlib
import keyword
import re
import sys
from typing import Any

from . import api, engine, importer

_EMPTY = """\
_IMPORTS_


@exposed
class _CLASS_(_BASE_):
    pass
"""
_NODE = _EMPTY.replace(
    "    pass\n",
    """\
    def _ready(self) -> None:
        pass

    def _process(self, delta: float) -> None:
        pass
""",
)
_TEMPLATES = {
    "Object": ("Empty", "A class and nothing more", _EMPTY),
    "Node": ("Default", "A node with _ready and _process", _NODE),
}
_CURSOR = "\uffff"  # The editor puts this in the source where completion is wanted.
_PYTHON_TYPES = {
    "String": "str",
    "StringName": "str",
    "bool": "bool",
    "int": "int",
    "float": "float",
}


def templates(base: str) -> list[dict[str, Any]]:
    if base not in _TEMPLATES:
        return []
    fields = dict(zip(("name", "description", "content"), _TEMPLATES[base], strict=True))
    return [{"inherit": base, "id": 0, "origin": 0, **fields}]


def fill_template(template: str, name: str, base: str) -> str:
    """`base` is an engine class, or the quoted path of another script."""
    imports = f"from godot import {base}, exposed"
    if base.startswith('"'):
        module = importer.module_name(base.strip('"'))
        parent = re.search(r"@exposed.*\nclass (\w+)", importer.read_source(base.strip('"')))
        base = parent[1] if parent else "Node"
        imports = f"from godot import exposed\n\nfrom {module} import {base}"
    name = "".join(word[0].upper() + word[1:] for word in re.findall(r"[^\W_]+", name))
    if not name.isidentifier() or keyword.iskeyword(name) or name == base:
        name = f"My{name}"
    text = template or _EMPTY
    for mark, value in {
        "_IMPORTS_": imports,
        "_BASE_": base,
        "_CLASS_": name,
        "_TS_": "    ",
    }.items():
        text = text.replace(mark, value)
    return text


def handler(name: str, arguments: list[str]) -> str:
    """A signal's new method, which the editor adds at the end of the file."""
    parameters = ["self"]
    for argument in arguments:
        argument, _, kind = (part.strip() for part in argument.partition(":"))
        argument += "_" * keyword.iskeyword(argument)
        parameters.append(f"{argument}: {_PYTHON_TYPES.get(kind, 'object')}")
    return f"    def {name}({', '.join(parameters)}) -> None:\n        pass\n"


def functions(source: str) -> dict[str, int]:
    """The line of each function. This reads text, so it works while the file is broken."""
    lines = enumerate(source.split("\n"), start=1)
    found = ((re.match(r"\s*(?:async )?def (\w+)", text), line) for line, text in lines)
    return {match[1]: line for match, line in found if match}


def validate(source: str, path: str) -> dict[str, Any]:
    import warnings

    errors = []
    try:
        with warnings.catch_warnings(action="ignore"):
            compile(source, path, "exec", dont_inherit=True)
    except SyntaxError as error:
        place = {"path": path, "line": error.lineno or 1, "column": error.offset or 1}
        errors.append({**place, "message": error.msg})
    except (RecursionError, MemoryError):
        errors.append({"path": path, "line": 1, "column": 1, "message": "nested too deeply"})
    listed = [f"{name}:{line}" for name, line in functions(source).items()]
    return {"valid": not errors, "errors": errors, "functions": listed}


def _candidates(source: str, before: str, path: str) -> list[str]:
    godot = importlib.import_module("godot")

    if re.search(r"from godot import [^\n]*$", before):
        return dir(godot)
    owner = re.search(r"(\w+)\.\w*$", before)
    if owner is None:
        return [*re.findall(r"[^\W\d]\w{2,}", source), *keyword.kwlist]
    if owner[1] != "self":
        module = sys.modules.get(importer.module_name(path))
        return dir(getattr(module, owner[1], None) or getattr(godot, owner[1], None) or ())
    base = re.search(r"^class \w+\((\w+)", source, re.MULTILINE)
    inherited = dir(getattr(godot, base[1], None)) if base else []
    own = re.findall(r"(?:self\.|def |^    (?=\w+ =))(\w+)", source, re.MULTILINE)
    return [*own, *inherited]


def completions(source: str, path: str) -> list[dict[str, Any]]:
    before, _, after = source.partition(_CURSOR)
    rest = re.sub(r"\w*$", "", before[-200:])
    names = set(_candidates(f"{before[:-200]}{rest} {after}", before[-200:], path))
    look = {"font_color": engine.Color.WHITE, "icon": None, "default_value": None, "location": 0}
    kind = engine.ScriptLanguageExtension.CODE_COMPLETION_KIND_MEMBER
    public = sorted(name for name in names if not name.startswith("__"))
    return [{"kind": kind, "display": name, "insert_text": name, **look} for name in public]


def look_up(source: str, symbol: str) -> dict[str, Any]:
    """Ctrl-click: an engine class opens its help, and a function in this file is jumped to."""
    kinds = engine.ScriptLanguageExtension
    if symbol in api.CLASS_NAMES or symbol in api.TYPES:
        return {"result": engine.OK, "type": kinds.LOOKUP_RESULT_CLASS, "class_name": symbol}
    line = functions(source).get(symbol)
    result = engine.OK if line else engine.ERR_CANT_RESOLVE
    return {"result": result, "type": kinds.LOOKUP_RESULT_SCRIPT_LOCATION, "location": line or -1}
