"""The language in the editor: it answers the script editor and the list of global classes."""

import keyword
from typing import Any

from .. import engine, importer, language
from ..script import PythonScript
from . import checking, completion, edits, global_classes, lookup, signatures, templates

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


class PythonLanguage(language.PythonLanguage):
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
        return templates.offered(base)

    def _make_template(self, template: str, name: str, base: str) -> Any:
        script = PythonScript.create()
        script.source_code = templates.fill(template, name, base)
        return script

    def _validate(self, source: str, path: str, *wanted: bool) -> dict[str, Any]:
        return checking.validate(source, path)

    def _validate_path(self, path: str) -> str:
        return importer.why_unusable(path) or ""

    def _find_function(self, name: str, source: str) -> int:
        return checking.functions(source).get(name, -1)

    def _can_make_function(self) -> bool:
        return True

    def _make_function(self, class_name: str, name: str, arguments: Any) -> str:
        """A signal's new method. Each argument comes as `name: Type`."""
        parts = (argument.partition(":") for argument in arguments)
        typed = [(argument.strip(), kind.strip()) for argument, _, kind in parts]
        signature, imports = signatures.write(name, typed, "void")
        handler = f"    def {signature}:\n        pass\n"
        engine.Callable(lambda: edits.settle_handler(handler, imports)).call_deferred()
        return handler

    def _auto_indent_code(self, source: str, first: int, last: int) -> str:
        return source  # In Python the indentation is the meaning: it cannot be worked out.

    def _complete_code(self, source: str, path: str, owner: Any) -> dict[str, Any]:
        return completion.complete(source, path, owner)

    def _lookup_code(self, source: str, symbol: str, path: str, owner: Any) -> dict[str, Any]:
        return lookup.look_up(source, path)

    def _handles_global_class_type(self, kind: str) -> bool:
        return kind == PythonScript.__name__

    def _get_global_class_name(self, path: str) -> dict[str, Any]:
        return global_classes.describe(path)
