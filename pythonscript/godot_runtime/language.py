"""Python as one of the engine's script languages."""

import keyword
from typing import Any

import _godot

from . import autoloads, editing, engine, importer, quitting
from .extension import Extension
from .script import SCRIPTS, PythonScript

_CONTROL_FLOW = frozenset(
    [
        "await",
        "break",
        "case",
        "continue",
        "elif",
        "else",
        "except",
        "finally",
        "for",
        "if",
        "match",
        "pass",
        "raise",
        "return",
        "try",
        "while",
        "with",
        "yield",
    ]
)


class PythonLanguage(Extension):
    base = "ScriptLanguageExtension"
    answers_everything = True

    def _get_name(self) -> str:
        return "Python"

    def _get_type(self) -> str:
        return PythonScript.__name__

    def _get_extension(self) -> str:
        return "py"

    def _get_recognized_extensions(self) -> list[str]:
        return ["py"]

    def _frame(self) -> None:
        _godot.released_instances.clear()

    def _finish(self) -> None:
        quitting.finish()

    def _add_global_constant(self, name: str, value: Any) -> None:
        autoloads.NODES[name] = value

    _add_named_global_constant = _add_global_constant

    def _remove_named_global_constant(self, name: str) -> None:
        autoloads.NODES.pop(name, None)

    def _create_script(self) -> Any:
        script = PythonScript.create()
        _godot.released_instances.append(script)  # The engine takes its reference afterwards.
        return script

    def _reload_tool_script(self, script: Any, soft: bool) -> None:
        script.reload(soft)

    def _reload_scripts(self, scripts: Any, soft: bool) -> None:
        """The editor has saved these while the game is running."""
        for script in scripts:
            if script.get_instance_id() in SCRIPTS:
                script.source_code = importer.read_source(script.resource_path)
                script.reload(soft)

    def _reload_all_scripts(self) -> None:
        self._reload_scripts([script.object for script in SCRIPTS.values() if script.cls], True)

    # The rest serves the script editor.

    def _get_reserved_words(self) -> list[str]:
        return [*keyword.kwlist, "match", "case", "self"]

    def _is_control_flow_keyword(self, word: str) -> bool:
        return word in _CONTROL_FLOW

    def _get_comment_delimiters(self) -> list[str]:
        return ["#"]

    def _get_string_delimiters(self) -> list[str]:
        return ['" "', "' '", '""" """', "''' '''"]

    def _preferred_file_name_casing(self) -> int:
        return int(engine.ScriptLanguage.SCRIPT_NAME_CASING_SNAKE_CASE)

    def _is_using_templates(self) -> bool:
        return True

    def _can_inherit_from_file(self) -> bool:
        return True

    def _get_built_in_templates(self, base: str) -> list[dict[str, Any]]:
        return editing.templates(base)

    def _make_template(self, template: str, name: str, base: str) -> Any:
        script = PythonScript.create()
        script.source_code = editing.fill_template(template, name, base)
        return script

    def _validate(self, source: str, path: str, *wanted: bool) -> dict[str, Any]:
        return editing.validate(source, path)

    def _validate_path(self, path: str) -> str:
        return importer.why_unusable(path) or ""

    def _find_function(self, name: str, source: str) -> int:
        return editing.functions(source).get(name, -1)

    def _can_make_function(self) -> bool:
        return True

    def _make_function(self, class_name: str, name: str, arguments: Any) -> str:
        return editing.handler(name, list(arguments))

    def _auto_indent_code(self, source: str, first: int, last: int) -> str:
        return source  # In Python the indentation is the meaning: it cannot be worked out.

    def _complete_code(self, source: str, path: str, owner: Any) -> dict[str, Any]:
        options = editing.completions(source, path)
        return {"result": engine.OK, "force": False, "call_hint": "", "options": options}

    def _lookup_code(self, source: str, symbol: str, path: str, owner: Any) -> dict[str, Any]:
        return editing.look_up(source, symbol)
