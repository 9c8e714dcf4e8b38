"""Keeps one false error out of the terminal as a release build quits, and lets the rest through.

A release template that GCC built with link-time optimisation fails to recognise some of the
engine's own connections, with or without Python (godotengine/godot#95512). Nothing comes of it, but
it says so for each child of each Container that it frees: hundreds of lines at exit.
"""

import atexit
import os
import re
import sys
from contextlib import suppress

_STDERR = 2
# The message, which names no callable, and its "at:" line. On a terminal both are coloured.
_FALSE_ALARM = re.compile(
    r"^(?:\x1b\[[\d;]*m)*ERROR:.*(?:nonexistent connection|already connected).* ''.*\n.*\n", re.M
)


def without_false_alarms(log: str) -> str:
    return _FALSE_ALARM.sub("", log)


def filter_until_exit() -> None:
    """Holds back standard error until the scene tree is gone, then prints what was true."""
    if sys.platform != "linux":  # No other release build has a terminal to print to.
        return
    import tempfile

    with suppress(OSError), tempfile.TemporaryFile() as file:
        atexit.register(_release, os.dup(file.fileno()), os.dup(_STDERR))
        os.dup2(file.fileno(), _STDERR)


def _release(held: int, terminal: int) -> None:
    os.dup2(terminal, _STDERR)
    os.close(terminal)
    with open(held, "rb") as file, suppress(OSError), open(_STDERR, "wb", closefd=False) as out:
        file.seek(0)
        out.write(without_false_alarms(file.read().decode(errors="replace")).encode())
