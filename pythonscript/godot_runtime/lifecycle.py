"""Introduces Python to the engine at start-up, and takes it away again at exit."""

import atexit
import sys
import time
from typing import Any

import _godot

from . import autoloads, engine, hooks, importer, output, values
from .files import PythonLoader, PythonSaver
from .language import PythonLanguage
from .script import PythonScript, forget_resources

_PATIENCE = 2.0  # Seconds that quitting waits for daemon threads to come out of the engine.

_registered: dict[str, Any] = {}


def start() -> None:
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


def finish() -> None:
    """The scene tree is gone. Runs Python's own exit steps while scripts can still be called."""
    if threading := sys.modules.get("threading"):
        threading._shutdown()
    atexit._run_exitfuncs()
    if threading:
        _end_daemons(threading)
    autoloads.NODES.clear()
    forget_resources()
    _godot.released_instances.clear()


def _end_daemons(threading: Any) -> None:
    """One that is inside an engine call is using objects that are about to be freed."""
    for thread in threading.enumerate():
        if thread.ident and thread is not threading.current_thread():
            _godot.end_thread(thread.ident)
    deadline = time.monotonic() + _PATIENCE
    while _godot.busy_ids() and time.monotonic() < deadline:
        time.sleep(0.001)


def stop() -> None:
    """C follows this by releasing every engine value that Python still holds."""
    engine.ResourceLoader.remove_resource_format_loader(_registered.pop("loader"))
    engine.ResourceSaver.remove_resource_format_saver(_registered.pop("saver"))
    engine.Engine.unregister_script_language(PythonScript.language)
    output.restore()
    PythonScript.language.free()
    PythonScript.language = None
