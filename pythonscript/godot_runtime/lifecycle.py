"""Introduces Python to the engine at start-up, and takes it away again at exit."""

import os
import sys
from typing import Any

import _godot

from . import engine, hooks, importer, output, own_libraries, values
from .files import PythonLoader, PythonSaver
from .language import PythonLanguage
from .script import PythonScript

_registered: dict[str, Any] = {}


def _language() -> type[PythonLanguage]:
    """With the editor's tools if they are wanted and there. They lie beside `site/`."""
    editing = engine.Engine.is_editor_hint()
    beside = os.path.dirname(os.path.dirname(os.path.dirname(__file__)))
    if not (editing or engine.EngineDebugger.is_active()):
        return PythonLanguage
    if not os.path.isdir(os.path.join(beside, "editor")):
        return PythonLanguage
    sys.modules[__package__].__path__.append(beside)
    if editing:
        from .editor import writing

        return writing.PythonLanguage
    from .editor import debugging

    return debugging.PythonLanguage


def start() -> None:
    own_libraries.prefer()
    values.build_classes()
    _godot.set_hooks(hooks)
    output.redirect()
    importer.install()
    language = _language()
    for role in (PythonScript, language, PythonLoader, PythonSaver):
        role.register()
    _godot.register_method(PythonScript.__name__, "new", PythonScript.new)
    PythonScript.language = language.create()
    _registered.update(loader=PythonLoader.create(), saver=PythonSaver.create())
    engine.Engine.register_script_language(PythonScript.language)
    engine.ResourceLoader.add_resource_format_loader(_registered["loader"])
    engine.ResourceSaver.add_resource_format_saver(_registered["saver"])


def stop() -> None:
    """C follows this by releasing every engine value that Python still holds."""
    engine.ResourceLoader.remove_resource_format_loader(_registered.pop("loader"))
    engine.ResourceSaver.remove_resource_format_saver(_registered.pop("saver"))
    engine.Engine.unregister_script_language(PythonScript.language)
    output.restore()
    PythonScript.language.free()
    PythonScript.language = None
