"""Jedi, set up to read the project, the stubs and the game's own interpreter."""

import os
import sys
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from typing import Any

from .. import api, engine, importer
from . import FOLDER, offer_packages, stubs

CURSOR = "\uffff"  # The editor puts this in the source at the place that it asks about.


@cache
def root() -> Path:
    return Path(engine.ProjectSettings.globalize_path(importer.ROOT))


def _stubs() -> Path:
    return root() / ".godot/python/stubs"


@cache
def _jedi() -> tuple[Any, dict[str, Any]]:
    """Put off until the first question, since it takes a second or so."""
    offer_packages()
    import jedi

    stubs.ensure(_stubs())
    libraries = [entry for entry in sys.path if not entry.startswith(FOLDER + os.sep)]
    search = [str(_stubs()), *libraries, str(root())]
    project = jedi.Project(root(), sys_path=search, smart_sys_path=False)
    return jedi, {"project": project, "environment": jedi.InterpreterEnvironment()}


@dataclass(frozen=True)
class Question:
    """A script's text, and a place in it."""

    before: str
    after: str
    path: str

    @classmethod
    def at_cursor(cls, source: str, path: str) -> "Question":
        before, _, after = source.partition(CURSOR)
        return cls(before, after, path)

    @property
    def typed(self) -> str:
        """The line, as far as the cursor."""
        return self.before.rpartition("\n")[2]

    @property
    def place(self) -> tuple[int, int]:
        return self.before.count("\n") + 1, len(self.typed)

    @cached_property
    def script(self) -> Any:
        jedi, settings = _jedi()
        file = root() / self.path.removeprefix(importer.ROOT) if self.path else None
        return jedi.Script(self.before + self.after, path=file, **settings)


def engine_owner(name: Any) -> str | None:
    """The engine class that defines one of Jedi's names, "" for the global scope, or else None."""
    file = name.module_path
    return stubs.class_in(file) if file is not None and file.parent.parent == _stubs() else None


def member_kind(owner: str, name: str) -> str | None:
    """What the engine calls a member of a class, or None if only Python has it."""
    if owner not in api.CLASS_NAMES and owner not in api.TYPES:
        return None
    described, name = api.describe(owner), name.removesuffix("_")
    if name in described["methods"]:
        return "method"
    enums = described.get("enums", ())
    groups = {
        "signal": described.get("signals", ()),
        "property": [*described.get("properties", ()), *described.get("members", ())],
        "enum": enums,
        "constant": [*described.get("constants", ()), *(v for e in enums for v in e["values"])],
    }
    found = (kind for kind, rows in groups.items() if any(row["name"] == name for row in rows))
    return next(found, None)
