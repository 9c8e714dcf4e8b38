"""The text of a new script."""

import keyword
import re
from typing import Any

from .. import importer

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


def offered(base: str) -> list[dict[str, Any]]:
    if base not in _TEMPLATES:
        return []
    fields = dict(zip(("name", "description", "content"), _TEMPLATES[base], strict=True))
    return [{"inherit": base, "id": 0, "origin": 0, **fields}]


def fill(template: str, name: str, base: str) -> str:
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
