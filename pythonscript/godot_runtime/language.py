"""Python as one of the engine's script languages. `editor` adds to it, where it is there."""

from typing import Any

import _godot

from . import autoloads, importer, quitting
from .extension import Extension
from .script import SCRIPTS, PythonScript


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
