"""Sends `print`, warnings and uncaught exceptions to the engine's log and Output panel."""

import io
import sys
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from types import FrameType
from typing import Any

import _godot

from . import engine

# Entered around the report of an uncaught exception. The debugger puts its own here.
error_watcher: Callable[[BaseException], AbstractContextManager[object]] = nullcontext


class _Stream(io.TextIOBase):
    """Passes on whole lines, since each of the engine's prints ends one."""

    encoding = "utf-8"

    def __init__(self, print_line: Callable[[str], None]) -> None:
        self._print_line = print_line
        self._unfinished = ""

    def writable(self) -> bool:
        return True

    def write(self, text: str) -> int:
        lines, ended, self._unfinished = (self._unfinished + text).rpartition("\n")
        if ended:
            self._print_line(_printable(lines))
        return len(text)

    def flush(self) -> None:
        if self._unfinished:
            self.write("\n")


def _printable(text: str) -> str:
    return text.encode(errors="backslashreplace").decode().replace("\0", "\\0")


def project_frames(error: BaseException) -> list[tuple[FrameType, int]]:
    """The project's frames that the error passed through, with their lines, innermost last."""
    import traceback

    passed = traceback.walk_tb(error.__traceback__)
    return [each for each in passed if each[0].f_code.co_filename.startswith("res://")]


def report(error: BaseException, path: str = "", function: str = "", line: int = 1) -> None:
    """One engine error, at the innermost line of the project that led to it, or else as given."""
    if isinstance(error, SystemExit) and not engine.Engine.is_editor_hint():
        _exit(error.code)
        return
    import linecache
    import traceback

    linecache.clearcache()  # The file may have been saved since it was last shown.
    described = traceback.TracebackException.from_exception(error)
    ours = [frame for frame in described.stack if frame.filename.startswith("res://")]
    if ours:
        path, function, line = ours[-1].filename, ours[-1].name, ours[-1].lineno or 1
    if isinstance(error, SyntaxError) and (error.filename or "").startswith("res://"):
        path, function, line = error.filename or path, "<module>", error.lineno or 1
    # The frames before the project's first are only how the engine got there.
    if path:
        del described.stack[: described.stack.index(ours[0]) if ours else None]
    headline = f"{type(error).__name__}: {error}".partition("\n")[0]
    message = f"{headline}\n{''.join(described.format()).rstrip()}"
    with error_watcher(error):
        _godot.print_error(_printable(message), function, path, line)


def _exit(code: Any) -> None:
    if not isinstance(code, int | None):
        print(code, file=sys.stderr)
        code = 1
    if tree := engine.Engine.get_main_loop():  # Otherwise the engine is quitting already.
        tree.quit(code or 0)


def _report_unraisable(event: Any) -> None:
    if event.exc_value is not None:
        report(event.exc_value)


def redirect() -> None:
    sys.stdout, sys.stderr = _Stream(engine.print_), _Stream(engine.printerr)
    sys.unraisablehook = _report_unraisable


def restore() -> None:
    sys.stdout.flush()
    sys.stderr.flush()
    sys.stdout, sys.stderr = sys.__stdout__, sys.__stderr__
    sys.unraisablehook = sys.__unraisablehook__
