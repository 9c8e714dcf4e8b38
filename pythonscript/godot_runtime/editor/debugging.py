"""The language in a game that is being debugged: it answers the debugger and the profiler."""

from collections.abc import Mapping
from types import FrameType
from typing import Any

import _godot

from .. import language
from . import variables
from .debugger import Debugger, Stack
from .profiler import Profiler


def _listed(key: str, values: Mapping[str, object]) -> dict[str, Any]:
    return {key: list(values), "values": [variables.show(value) for value in values.values()]}


class PythonLanguage(language.PythonLanguage):
    def __init__(self, instance_id: int) -> None:
        super().__init__(instance_id)
        self._profiler = Profiler()
        self._debugger: Debugger | None = None
        self._level = 0  # The engine asks for globals without saying whose.

    def _init(self) -> None:
        self._debugger = Debugger(self.object)
        self._debugger.start()

    def _frame(self) -> None:
        super()._frame()
        if self._debugger:
            self._debugger.follow_the_engine()

    def _finish(self) -> None:
        super()._finish()
        self._profiler.stop()
        if self._debugger:
            self._debugger.finish()

    def _stack(self) -> Stack:
        return self._debugger.stop.stack if self._debugger and self._debugger.stop else []

    def _frame_at(self, level: int) -> FrameType:
        return self._stack()[level][0]

    def _debug_get_error(self) -> str:
        stop = self._debugger and self._debugger.stop
        return str(variables.show(stop.reason)) if stop else ""

    def _debug_get_stack_level_count(self) -> int:
        return len(self._stack())

    def _debug_get_stack_level_line(self, level: int) -> int:
        return self._stack()[level][1]

    def _debug_get_stack_level_function(self, level: int) -> str:
        return self._frame_at(level).f_code.co_name

    def _debug_get_stack_level_source(self, level: int) -> str:
        return self._frame_at(level).f_code.co_filename

    def _debug_get_stack_level_instance(self, level: int) -> int:
        """The nearest script on the stack. Given none, the Evaluator would resume the game."""
        selves = (frame.f_locals.get("self") for frame, _ in self._stack()[level:])
        return next(filter(None, map(_godot.instance_handle, selves)), 0)

    def _debug_get_stack_level_members(self, level: int, *limits: int) -> dict[str, Any]:
        script = self._frame_at(level).f_locals.get("self")
        return _listed("members", vars(script) if _godot.instance_handle(script) else {})

    def _debug_get_stack_level_locals(self, level: int, *limits: int) -> dict[str, Any]:
        self._level, frame = level, self._frame_at(level)
        local = {} if frame.f_locals is frame.f_globals else dict(frame.f_locals)
        if _godot.instance_handle(local.get("self")):
            del local["self"]  # The engine lists it among the members.
        return _listed("locals", local)

    def _debug_get_globals(self, *limits: int) -> dict[str, Any]:
        stack = self._stack()
        names = stack[self._level][0].f_globals if self._level < len(stack) else {}
        data = {name: value for name, value in names.items() if variables.is_data(name, value)}
        return _listed("globals", data)

    def _debug_parse_stack_level_expression(self, level: int, text: str, *limits: int) -> str:
        """`print` at the prompt of `godot --debug`, typed by the developer."""
        frame = self._frame_at(level)
        try:
            return repr(eval(text, frame.f_globals, frame.f_locals))
        except Exception as error:
            return f"{type(error).__name__}: {error}"

    def _debug_get_current_stack_info(self) -> list[dict[str, Any]]:
        """What the Errors tab lists under an error or a warning."""
        return [
            {"file": frame.f_code.co_filename, "func": frame.f_code.co_name, "line": line}
            for frame, line in (self._debugger.current_stack() if self._debugger else [])
        ]

    def _profiling_start(self) -> None:
        self._profiler.start()

    def _profiling_stop(self) -> None:
        self._profiler.stop()

    def _profiling_get_frame_data(self, records: int, room: int) -> int:
        return self._profiler.write_frame(records, room)

    def _profiling_get_accumulated_data(self, records: int, room: int) -> int:
        return self._profiler.write_totals(records, room)
