"""Changes to the text of an open script. Each touches only its own lines, so carets and
breakpoints stay where they were."""

import ast
import re
from collections.abc import Iterable
from typing import Any

from .. import engine
from . import global_classes
from .signatures import Import

_LONGEST_LINE = 88  # What Python's formatters allow unless told otherwise.
_IMPORT = re.compile(r"^(?:from (\S+) import (\([^)]*\)|.*)|import .*)$", re.MULTILINE)
_PREAMBLE = re.compile(r"""(?:#.*\n)*(?:(?s:(\"\"\"|''').*?\1).*\n\n?)?""")


def add_imports(text: Any, imports: Iterable[Import]) -> None:
    """`text` is a script's CodeEdit."""
    text.begin_complex_operation()
    for module, name in imports:
        if change := _importing(text.text, module, name):
            _replace(text, *change)
    text.end_complex_operation()


def _importing(source: str, module: str, name: str) -> tuple[int, int, str] | None:
    """The span to replace and its new text, or None if the name is there already."""
    if re.search(rf"^class {name}\b", source, re.MULTILINE):
        return None
    statements = list(_IMPORT.finditer(source))
    for found in statements:
        names = re.findall(r"\w+|\*", (found[2] or "").partition("#")[0])
        if name in names or (found[1] == module and "*" in names):
            return None
    for found in statements:
        if found[1] == module and "#" not in found[2]:
            listed = [each.strip() for each in found[2].strip("()").split(",")]
            return *found.span(), _statement(module, [*filter(None, listed), name])
    if statements:
        return statements[-1].end(), statements[-1].end(), "\n" + _statement(module, [name])
    start = _PREAMBLE.match(source).end()  # type: ignore[union-attr]
    return start, start, _statement(module, [name]) + "\n"


def _statement(module: str, names: list[str]) -> str:
    """Constants, then classes, then functions, as isort has them."""
    names = sorted(names, key=lambda name: (not name.isupper(), name[0].islower(), name.lower()))
    line = f"from {module} import {', '.join(names)}"
    if len(line) <= _LONGEST_LINE:
        return line
    return f"from {module} import (\n" + "".join(f"    {name},\n" for name in names) + ")"


def _replace(text: Any, start: int, end: int, new: str) -> None:
    source = text.text

    def place(offset: int) -> tuple[int, int]:
        return source.count("\n", 0, offset), offset - source.rfind("\n", 0, offset) - 1

    if end > start:
        text.remove_text(*place(start), *place(end))
    if new:
        text.insert_text(new, *place(start))


def settle_handler(handler: str, imports: list[Import]) -> None:
    """The editor puts a signal's new method at the end of the file. This moves it to the end of
    the script's class, and imports its arguments' types."""
    tabs = engine.EditorInterface.get_script_editor().get_open_script_editors()
    texts = (tab.get_base_editor() for tab in tabs)
    text = next((each for each in texts if each.text.endswith(handler)), None)
    if text is None:
        return
    source = text.text
    before = source.removesuffix(handler).rstrip()
    try:
        cls = global_classes.exposed_class(ast.parse(before))
    except SyntaxError:
        cls = None
    lines = before.split("\n")[: cls.end_lineno if cls else None]
    end = len("\n".join(lines))
    text.begin_complex_operation()
    _replace(text, len(before), len(source), "\n")
    _replace(text, end, end, f"\n\n{handler.rstrip()}")
    text.set_caret_line(len(lines) + 2)
    text.set_caret_column(8)
    add_imports(text, imports)
    text.end_complex_operation()


def insert_statements(text: Any, statements: list[str], depth: int) -> None:
    """Puts each on a line of its own, `depth` indents in: on the caret's line if that is blank,
    and otherwise below it."""
    line = text.get_caret_line()
    present = text.get_line(line)
    block = "\n".join("    " * depth + statement for statement in statements)
    if block and present.strip():
        text.insert_text(f"\n{block}", line, len(present))
    elif block:
        text.set_line(line, "")
        text.insert_text(block, line, 0)
