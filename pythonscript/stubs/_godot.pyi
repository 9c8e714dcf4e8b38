"""The C half of the binding, built into the interpreter from `pythonscript/src`."""

from collections.abc import Callable
from typing import Any

class Wrapper:
    """The base of every engine class."""

    def __del__(self) -> None: ...

class Value:
    """The base of every engine value type."""

    def __new__(cls, *arguments: Any) -> Any: ...

class Vector2(Value): ...

class Method:
    def __init__(self, signature: object) -> None: ...
    def __call__(self, *arguments: Any, **named: Any) -> Any: ...

class Property:
    def __init__(self, getter: Method, setter: Method | None, key: int | str = ..., /) -> None: ...

class Member:
    def __init__(self, variant_type: int, name: str, /) -> None: ...

class Constant:
    def __init__(self, variant_type: int, name: str, /) -> None: ...

released_instances: list[Wrapper]
"""Scripted RefCounteds that the engine has just let go of. Emptying the list frees them."""

def attach(
    instance: Wrapper,
    script: Wrapper,
    language: Wrapper,
    methods: dict[str, Callable[..., Any]],
    notified: bytearray,
    natives: frozenset[str],
    held: bool,
    initialize: bool,
    /,
) -> int:
    """Makes `instance` its object's script instance, and returns the engine's handle for that."""

def busy_ids() -> list[int]:
    """The objects that the engine is in the middle of calling. Some entries are zero."""

def construct(cls: type, engine_class: str, /) -> Any:
    """A new engine object, wrapped in `cls`."""

def copy_bytes(array: Value, buffer: bytearray | memoryview, into_engine: bool, /) -> None:
    """Copies between a PackedByteArray and a buffer, which must be of the same size."""

def create_callable(function: object, owner: int, is_method: bool, hash: int, /) -> Any: ...
def create_placeholder(language: Wrapper, script: Wrapper, owner: Wrapper, /) -> int:
    """The editor's stand-in for an instance: it stores exports, and runs nothing."""

def end_thread(ident: int, /) -> None:
    """Raises SystemExit in a thread, when it next runs Python."""

def extend_bound_methods(members: dict[str, object], /) -> None:
    """Adds to `types.MethodType`."""

def free(instance: Wrapper, /) -> None: ...
def from_id(instance_id: int, /) -> Any: ...
def instance_handle(instance: object, /) -> int:
    """The engine's handle for a live script instance, or zero for anything else."""

def is_alive(instance: object, /) -> bool: ...
def print_error(message: str, function: str, file: str, line: int, /) -> None: ...
def register_class(name: str, base: str, implementation: type, /) -> None: ...
def register_method(class_name: str, name: str, function: Callable[..., Any], /) -> None: ...
def rewrap(cls: type, instance: Wrapper, /) -> Any:
    """A wrapper of class `cls` for the same object, which from now on is the current one."""

def set_hooks(hooks: object, /) -> None: ...
def set_value_class(variant_type: int, cls: type, /) -> None: ...
def singleton(name: str, /) -> Any: ...
def update_placeholder(placeholder: int, properties: Value, values: Value, /) -> None: ...
def write_profile(
    records: int, index: int, signature: str, calls: int, total: int, own: int, /
) -> None:
    """Fills one of the engine's profiling records. Times are in microseconds."""
