"""Ctrl-click and tooltips: the line that defines a name, or its page in the engine's help."""

from typing import Any

from .. import api, engine, importer
from . import analysis
from .analysis import Question

_GLOBAL_SCOPE = "@GlobalScope"


def _found(kind: str, **details: Any) -> dict[str, Any]:
    number = getattr(engine.ScriptLanguageExtension, f"LOOKUP_RESULT_{kind}")
    return {"result": engine.OK, "type": number, **details}


def look_up(source: str, path: str) -> dict[str, Any]:
    question = Question.at_cursor(source, path)
    for name in question.script.goto(*question.place, follow_imports=True):
        owner = analysis.engine_owner(name)
        if found := _in_project(name, question) if owner is None else _in_help(owner, name.name):
            return found
    return _found("SCRIPT_LOCATION") | {"result": engine.ERR_CANT_RESOLVE}


def _in_project(name: Any, question: Question) -> dict[str, Any] | None:
    file = name.module_path
    if file == question.script.path:
        return _found("SCRIPT_LOCATION", location=name.line or 1)
    if file is None or file.suffix != ".py" or not file.is_relative_to(analysis.root()):
        return None
    path = importer.ROOT + file.relative_to(analysis.root()).as_posix()
    script = engine.ResourceLoader.load(path)
    return _found("SCRIPT_LOCATION", script=script, script_path=path, location=name.line or 1)


def _in_help(owner: str, name: str) -> dict[str, Any] | None:
    member = name.removesuffix("_")
    if kind := analysis.member_kind(owner, name):
        return _found(f"CLASS_{kind.upper()}", class_name=owner, class_member=member)
    if name in api.CLASS_NAMES or name in api.TYPES:
        return _found("CLASS", class_name=name)
    for kind, table in (
        ("METHOD", api.UTILITIES),
        ("CONSTANT", api.CONSTANTS),
        ("ENUM", api.ENUMS),
    ):
        if not owner and member in table:
            return _found(f"CLASS_{kind}", class_name=_GLOBAL_SCOPE, class_member=member)
    if owner == "Object":  # Such as `free` and `_notification`, which the API dump leaves out.
        return _found("CLASS_METHOD", class_name=owner, class_member=member)
    return None
