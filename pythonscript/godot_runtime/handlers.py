"""Reports a call from the engine that failed.

When the arguments do not fit, the function never starts, so the traceback has no place in it.
The report then points at the function itself, and names the signals that it handles.
"""

from types import CodeType
from typing import Any

import _godot

from . import engine
from .output import project_frames, report


def report_method(error: BaseException, owner_id: int, name: str) -> None:
    owner = _godot.from_id(owner_id)
    outline = getattr(type(owner), "_script_outline", None)
    code = _refuser(error, outline.methods.get(name)) if outline else None
    if code is None:
        report(error)
    else:
        _report_misfit(error, code, _signals(owner, engine.Callable(owner, name).hash()))


def report_callable(
    error: BaseException, function: Any, owner_id: int, digest: int, bound: int
) -> int | None:
    """Returns how many arguments the function takes, if it is left to the engine to name the
    signal. That is so when no object lists the connection: it had no owner, or was one-shot."""
    code = _refuser(error, function)
    if code is None:
        report(error)
        return None
    handled = _signals(_godot.from_id(owner_id), digest)
    _report_misfit(error, code, handled)
    return None if handled else code.co_argcount - (bound or hasattr(function, "__self__"))


def describe_callable(function: object) -> str:
    if isinstance(function, BaseException):
        return f"{type(function).__name__}: {function}"
    if isinstance(function, str):
        return function
    return str(getattr(function, "__qualname__", type(function).__name__))


def _refuser(error: BaseException, function: Any) -> CodeType | None:
    """The code of a project's function, if the error is its refusal of the arguments."""
    function = getattr(function, "__wrapped__", function)
    code: CodeType | None = getattr(function, "__code__", None)
    ours = code is not None and code.co_filename.startswith("res://")
    return code if ours and isinstance(error, TypeError) and not project_frames(error) else None


def _signals(owner: Any, digest: int) -> list[str]:
    """A Callable with bound arguments has the hash of the plain one."""
    connections = owner.get_incoming_connections() if owner is not None else ()
    found = (each["signal"] for each in connections if each["callable"].hash() == digest)
    return sorted({f"'{each.get_name()}' of {_name(each.get_object())}" for each in found})


def _name(source: Any) -> str:
    named = isinstance(source, engine.Node) and not source.name.startswith("@") and source.name
    return str(named or type(source).__name__)


def _report_misfit(error: BaseException, code: CodeType, handled: list[str]) -> None:
    if handled:
        error = TypeError(f"{error}: it handles the signal {', and '.join(handled)}")
    report(error, code.co_filename, code.co_name, code.co_firstlineno)
