"""Which lines of Python have a breakpoint.

The engine cannot list its breakpoints, and says nothing when one changes. So each line is asked
about when its module is loaded, after each stop, and when the editor plugin says that a file's
have changed. Only a function that holds one is watched at all.
"""

import sys
from collections.abc import Iterator
from types import CodeType

from .. import engine

monitoring = vars(sys)["monitoring"]  # mypy reads this as Python 3.11, which has none.

TOOL = (
    3  # Of `sys.monitoring`. It has no set use, so an outside debugger or profiler is not put out.
)


def _nested(code: CodeType) -> Iterator[CodeType]:
    yield code
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _nested(constant)


class Breakpoints:
    def __init__(self) -> None:
        self._code: dict[str, list[tuple[CodeType, set[int]]]] = {}
        self._lines: dict[str, set[int]] = {}

    def has(self, path: str, line: int) -> bool:
        return line in self._lines.get(path, ()) and engine.EngineDebugger.is_breakpoint(line, path)

    def add_module(self, module: CodeType) -> None:
        path = module.co_filename
        self._code[path] = [
            (code, {line for _, _, line in code.co_lines() if line}) for code in _nested(module)
        ]
        self._lines[path] = set()
        self.refresh(path)

    def refresh(self, *paths: str) -> None:
        """Asks the engine again about these files, or else about all."""
        is_set = engine.EngineDebugger.is_breakpoint
        for path in paths or list(self._code):
            functions = self._code.get(path, [])
            marked = {line for _, lines in functions for line in lines if is_set(line, path)}
            if marked == self._lines.get(path, set()):
                continue
            self._lines[path] = marked
            for code, lines in functions:
                events = monitoring.events.LINE if lines & marked else 0
                monitoring.set_local_events(TOOL, code, events)
            monitoring.restart_events()
