"""Python's own exit steps, run while the engine can still answer scripts."""

import atexit
import sys
import time
from typing import Any

import _godot

from . import autoloads
from .script import forget_resources

_PATIENCE = 2.0  # Seconds that quitting waits for daemon threads to come out of the engine.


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
