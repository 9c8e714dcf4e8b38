"""Finds every text that a player can be shown."""

import ast
import re
from collections.abc import Iterator, Mapping
from dataclasses import fields, is_dataclass
from pathlib import Path

from rules.modes.blood_moon.sheet import MESSAGES as SHEET_MESSAGES
from rules.modes.blood_moon.text import MESSAGES as RELIC_MESSAGES
from rules.modes.daydream.text import MESSAGES as CARD_MESSAGES
from rules.progress import deeds
from rules.runs.registry import MODES, mode_of

Found = Iterator[tuple[str, str]]  # A text, and where it is.

# Of any row in rules/content.
CONTENT_FIELDS = ("name", "text", "blurb", "description", "story", "label", "outcome")
_NODE = re.compile(r'^\[node name="([^"]*)"(?:.*? parent="([^"]*)")?.*$', re.MULTILINE)
_TEXT = re.compile(
    r'^(?:text|tooltip_text|placeholder_text|caption|title|\w+_\d+/(?:title|text)) = "'
    r'((?:[^"\\]|\\.)*)"',
    re.MULTILINE | re.DOTALL,
)
_MODE = re.compile(r"^auto_translate_mode = ([12])$", re.MULTILINE)


def collect(root: Path) -> dict[str, list[str]]:
    """Each text with its places, in the order found. Figures and signs need no translator."""
    places: dict[str, list[str]] = {}
    found = list(in_content())
    for pattern, find in (("scenes/**/*.tscn", in_scene), ("scripts/**/*.py", in_script)):
        for path in sorted(root.glob(pattern), key=Path.as_posix):
            place = path.relative_to(root).as_posix()
            found += [(text, place) for text in find(path.read_text(encoding="utf-8-sig"))]
    for text, place in found:
        if is_wording(text) and place not in places.setdefault(text, []):
            places[text].append(place)
    return places


def is_wording(text: str) -> bool:
    return "{" in text or any(letter.isalpha() for letter in text)


def in_scene(source: str) -> Iterator[str]:
    """The texts of a .tscn file, but for those under a node with auto-translation disabled."""
    parts = _NODE.split(source)[1:]
    translated = {"": True}
    for name, parent, body in zip(parts[::3], parts[1::3], parts[2::3], strict=True):
        path = "." if parent is None else name if parent == "." else f"{parent}/{name}"
        mode = _MODE.search(body)
        translated[path] = mode[1] == "1" if mode else translated.get(parent or "", True)
        if translated[path]:
            for text in _TEXT.findall(body):
                yield re.sub(r"\\(.)", lambda escape: escape[1].replace("n", "\n"), text)


def in_script(source: str) -> Iterator[str]:
    """What a script hands to `tr`: a literal, a choice of two, or an entry of its own tables."""
    module = ast.parse(source)
    tables: dict[str, ast.expr] = {}
    for statement in module.body:
        match statement:
            case (
                ast.Assign(targets=[ast.Name(id=name)], value=value)
                | ast.AnnAssign(target=ast.Name(id=name), value=ast.expr() as value)
            ):
                tables[name] = value
    calls = [node for node in ast.walk(module) if isinstance(node, ast.Call)]
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        match call:
            case ast.Call(func=ast.Name(id="tr") | ast.Attribute(attr="tr"), args=[text, *_]):
                yield from _literals(text, tables)


def _literals(node: ast.expr, tables: Mapping[str, ast.expr]) -> Iterator[str]:
    parts: list[ast.expr] = []
    match node:
        case ast.Constant(value=str(text)):
            yield text
        case ast.Name(id=name) if name in tables:
            parts = [tables[name]]
        case ast.IfExp(body=one, orelse=other):
            parts = [one, other]
        case ast.Subscript(value=table):
            parts = [table]
        case ast.Call(func=ast.Attribute(value=table, attr="get"), args=[_, *otherwise]):
            parts = [table, *otherwise]
        case ast.Dict(values=entries) | ast.Tuple(elts=entries) | ast.List(elts=entries):
            parts = entries
    for part in parts:
        yield from _literals(part, tables)


def in_content() -> Found:
    for library in (mode_of(key).library for key in MODES):
        for edition in library.editions():
            for text in _in_rows(library.load(edition), set()):
                yield text, f"rules/content/{library.folder}"
    for text in RELIC_MESSAGES:
        yield text, "rules/modes/blood_moon/text.py"
    for text in SHEET_MESSAGES:
        yield text, "rules/modes/blood_moon/sheet.py"
    for text in CARD_MESSAGES:
        yield text, "rules/modes/daydream/text.py"
    for mode in map(mode_of, MODES):
        for text in (mode.title, mode.blurb):
            yield text, "rules/modes"
    for text in _in_rows(deeds(), set()):
        yield text, "rules/content/deeds"


def _in_rows(value: object, seen: set[int]) -> Iterator[str]:
    if id(value) in seen or isinstance(value, type):
        return
    if is_dataclass(value):
        seen.add(id(value))
        for field in fields(value):
            part = getattr(value, field.name)
            if part and isinstance(part, str) and field.name in CONTENT_FIELDS:
                yield part
            yield from _in_rows(part, seen)
    elif isinstance(value, Mapping | tuple | list):
        seen.add(id(value))
        for part in value.values() if isinstance(value, Mapping) else value:
            yield from _in_rows(part, seen)
