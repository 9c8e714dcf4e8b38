"""Stops Python in the engine's own debugger: at a breakpoint, after a step, or on an exception.

While no breakpoint is set and no step is under way, `sys.monitoring` is asked for no events, and
scripts run as they would with no debugger.
"""

import sys
from _thread import get_ident
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from types import CodeType, FrameType
from typing import Any

from .. import engine, importer, output
from .breakpoints import TOOL, Breakpoints, monitoring

MESSAGES = "python"  # addons/python_editor sends "python:breakpoints".

_EVENTS = monitoring.events
_STEP_EVENTS = _EVENTS.LINE | _EVENTS.PY_RETURN | _EVENTS.PY_UNWIND
_INTO, _OVER = -1, 0  # What the engine's depth is after each button. Step Out makes it 1.

Stack = list[tuple[FrameType, int]]  # The project's frames and their lines, innermost first.


def _is_ours(code: CodeType) -> bool:
    return code.co_filename.startswith(importer.ROOT)


def _stack_from(frame: FrameType | None) -> Stack:
    stack = []
    while frame is not None:
        if _is_ours(frame.f_code):
            stack.append((frame, frame.f_lineno))
        frame = frame.f_back
    return stack


@dataclass(frozen=True)
class Stop:
    reason: str
    stack: Stack


@dataclass(frozen=True)
class _Step:
    thread: int
    # The call being stepped over or out of. With none, the next line anywhere is stopped at.
    frame: FrameType | None = None
    stops_inside: bool = False


class Debugger:
    def __init__(self, language: Any) -> None:
        self._language = language
        self._breakpoints = Breakpoints()
        self._step: _Step | None = None
        self._stops: dict[int, Stop] = {}  # By thread.

    def start(self) -> None:
        monitoring.use_tool_id(TOOL, "Godot")
        monitoring.register_callback(TOOL, _EVENTS.LINE, self._on_line)
        monitoring.register_callback(TOOL, _EVENTS.PY_RETURN, self._on_leaving)
        monitoring.register_callback(TOOL, _EVENTS.PY_UNWIND, self._on_leaving)
        engine.EngineDebugger.register_message_capture(MESSAGES, self._on_message)
        importer.code_watchers.append(self._breakpoints.add_module)
        output.error_watcher = self._stopping_on
        sys.breakpointhook = self._on_breakpoint_call

    def finish(self) -> None:
        self._set_step(None)
        monitoring.register_callback(TOOL, _EVENTS.LINE, None)
        engine.EngineDebugger.unregister_message_capture(MESSAGES)

    @property
    def stop(self) -> Stop | None:
        """Why and where this thread is stopped, if it is."""
        return self._stops.get(get_ident())

    def current_stack(self) -> Stack:
        return self.stop.stack if self.stop else _stack_from(sys._getframe())

    def follow_the_engine(self) -> None:
        """Joins a step that began outside Python: in GDScript, or after the Pause button."""
        if self._step is None and engine.EngineDebugger.get_lines_left() > 0:
            self._set_step(_Step(get_ident()))

    def _on_message(self, message: str, paths: Any) -> bool:
        if message == "breakpoints":
            self._breakpoints.refresh(*paths)
        return message == "breakpoints"

    def _on_breakpoint_call(self, *arguments: object, **named: object) -> None:
        if not self.stop:
            self._break(Stop("Breakpoint", self.current_stack()))

    def _on_line(self, code: CodeType, line: int) -> object:
        if not _is_ours(code):
            return monitoring.DISABLE
        if self.stop:  # The editor is reading a property of the stopped game.
            return None
        frame, step = sys._getframe(1), self._step
        if self._breakpoints.has(code.co_filename, line) or self._ends_a_step(frame):
            self._break(Stop("Breakpoint", _stack_from(frame)))
            return None
        wanted = step is not None and (step.frame is None or step.frame.f_code is code)
        return None if wanted else monitoring.DISABLE

    def _ends_a_step(self, frame: FrameType) -> bool:
        step, debugger = self._step, engine.EngineDebugger
        if step is None or step.thread != get_ident():
            return False
        if step.frame is not None:
            return step.stops_inside and frame is step.frame
        if debugger.get_lines_left() <= 0:  # GDScript stopped first, and was told to continue.
            self._set_step(None)
            return False
        return bool(debugger.get_depth() <= 0)

    def _on_leaving(self, code: CodeType, offset: int, value: object) -> None:
        if self._step and self._step.frame is sys._getframe(1):
            self._step_anywhere()

    def _step_anywhere(self) -> None:
        """The engine's own counters are set too, so that the next line may be GDScript's."""
        engine.EngineDebugger.set_lines_left(1)
        engine.EngineDebugger.set_depth(_INTO)
        self._set_step(_Step(get_ident()))

    def _set_step(self, step: _Step | None) -> None:
        self._step = step
        monitoring.set_events(TOOL, _STEP_EVENTS if step else 0)
        monitoring.restart_events()

    @contextmanager
    def _stopping_on(self, error: BaseException) -> Iterator[None]:
        """The error's own frames stand for the stack while it is reported, and then at a stop."""
        stack = output.project_frames(error)[::-1]
        if self.stop or not stack:
            yield
            return
        stop = Stop(f"{type(error).__name__}: {error}", stack)
        self._stops[get_ident()] = stop
        yield
        self._break(stop, is_error=True)

    def _break(self, stop: Stop, *, is_error: bool = False) -> None:
        debugger = engine.EngineDebugger
        debugger.set_lines_left(-1)
        self._stops[get_ident()] = stop
        try:
            debugger.script_debug(self._language, not is_error, is_error)
        finally:
            del self._stops[get_ident()]
        self._breakpoints.refresh()
        if debugger.get_lines_left() <= 0:
            self._set_step(None)
        elif is_error or debugger.get_depth() == _INTO or not stop.stack:
            self._step_anywhere()
        else:
            debugger.set_lines_left(-1)  # Or GDScript that this line calls would stop.
            self._set_step(_Step(get_ident(), stop.stack[0][0], debugger.get_depth() == _OVER))
