"""Introduces Python to the engine at start-up, and takes it away again at exit."""

from typing import Any

import _godot

from . import engine, hooks, importer, output, own_libraries, values
from .files import PythonLoader, PythonSaver
from .language import PythonLanguage
from .script import PythonScript

_registered: dict[str, Any] = {}


def start() -> None:
    own_libraries.prefer()
    values.build_classes()
    _godot.set_hooks(hooks)
    output.redirect()
    importer.install()
    for role in (PythonScript, PythonLanguage, PythonLoader, PythonSaver):
        role.register()
    _godot.register_method(PythonScript.__name__, "new", PythonScript.new)
    PythonScript.language = PythonLanguage.create()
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
