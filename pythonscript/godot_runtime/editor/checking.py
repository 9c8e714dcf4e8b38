"""What the script editor underlines while a developer types: syntax, and Pyflakes's findings."""

import ast
import re
import warnings
from collections.abc import Iterator
from typing import Any

from .. import namespace
from . import offer_packages

_UNDEFINED = ("UndefinedName", "UndefinedLocal")
_GODOT = {"godot", "godot.bindings"}


def functions(source: str) -> dict[str, int]:
    """The line of each function. This reads text, so it works while the file is broken."""
    lines = enumerate(source.split("\n"), start=1)
    found = ((re.match(r"\s*(?:async )?def (\w+)", text), line) for line, text in lines)
    return {match[1]: line for match, line in found if match}


def validate(source: str, path: str) -> dict[str, Any]:
    errors, cautions = [], []
    for code, line, column, message in _findings(source, path):
        if code is None:
            errors.append({"path": path, "line": line, "column": column, "message": message})
        else:
            place = {"start_line": line, "end_line": line}
            cautions.append({**place, "code": 0, "string_code": code, "message": message})
    listed = [f"{name}:{line}" for name, line in functions(source).items()]
    return {"valid": not errors, "errors": errors, "warnings": cautions, "functions": listed}


def _findings(source: str, path: str) -> Iterator[tuple[str | None, int, int, str]]:
    """Each is a warning's code or None for an error, a line, a column and a message."""
    try:
        with warnings.catch_warnings(action="ignore"):
            tree = ast.parse(source, path)
            compile(tree, path, "exec", dont_inherit=True)
        yield from sorted(_flakes(tree, source, path), key=lambda finding: finding[1:3])
    except SyntaxError as error:
        yield None, error.lineno or 1, error.offset or 1, error.msg
    except (RecursionError, MemoryError):
        yield None, 1, 1, "nested too deeply"


def _flakes(tree: ast.Module, source: str, path: str) -> Iterator[tuple[str | None, int, int, str]]:
    offer_packages()
    from pyflakes.checker import Checker

    known, lines = set(namespace.public_names()), source.split("\n")
    for node in ast.walk(tree):
        if isinstance(node, ast.ImportFrom) and node.module in _GODOT:
            for each in node.names:
                if each.name not in {*known, "*", "globals", "bindings"}:
                    yield None, each.lineno, each.col_offset + 1, f"godot has no '{each.name}'"
    for flake in Checker(tree, path).messages:
        code, place = type(flake).__name__, (flake.lineno, flake.col + 1)
        if code == "ImportStarUsage":  # Pyflakes cannot know what a star brings, and we can.
            name, modules = flake.message_args
            if name not in known and set(modules.split(", ")) <= _GODOT:
                yield None, *place, f"undefined name '{name}'"
        elif code in _UNDEFINED:
            advice = ": import it from godot" if flake.message_args[0] in known else ""
            yield None, *place, flake.message % flake.message_args + advice
        elif code != "ImportStarUsed" and not _is_meant(code, lines[flake.lineno - 1], path):
            label = re.sub(r"(?<!^)(?=[A-Z])", "_", code).upper()
            yield label, *place, flake.message % flake.message_args


def _is_meant(code: str, line: str, path: str) -> bool:
    return "# noqa" in line or (code == "UnusedImport" and path.endswith("/__init__.py"))
