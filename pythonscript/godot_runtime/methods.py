"""What `method.c` asks about an engine method: its layout, keywords, and what to say on misuse."""

from collections.abc import Callable
from functools import cache
from types import NoneType
from typing import Any, NoReturn

import _godot

from . import api, value_types
from .names import identifier

# Mirrored in `method.c`.
ON_OBJECT, ON_CLASS, ON_VALUE, ON_VALUE_TYPE, UTILITY = range(5)

# Types that lie wholly inside a Variant, as `is_plain` in `engine.h` has them.
_PLAIN = frozenset(
    number
    for name, number in api.TYPES.items()
    if name.startswith(("Vector", "Rect2"))
    or name in ("bool", "int", "float", "Color", "Plane", "Quaternion", "RID")
)
# These wait for other threads, which may need the GIL.
_BLOCKING = frozenset(("Mutex", "OS", "Semaphore", "Thread", "WorkerThreadPool"))
_NO_SUCH_METHOD, _NO_OBJECT = 1, 5  # Of the interface's GDExtensionCallErrorType.


class Signature:
    __slots__ = ("_kind", "_name", "_owner", "_row")

    def __init__(self, kind: int, owner: str, name: str, row: list[Any]) -> None:
        self._kind, self._owner, self._name, self._row = kind, owner, name, row

    def __str__(self) -> str:
        return f"{self._owner}.{self._name}()".lstrip(".")

    def layout(self, engine_class: Callable[[str], type]) -> tuple[Any, ...]:
        """The classes are built of these methods, so the caller says how to find one."""
        method_hash, arguments, result, flags, never_null = self._row
        kinds = [kind for _, kind, _ in arguments]
        if any("*" in kind for kind in kinds):
            raise NotImplementedError(f"{self} takes a raw pointer, which Python cannot give it")
        classes = tuple(
            (engine_class(kind), *([] if name in never_null else [NoneType]))
            if kind in api.CLASS_NAMES
            else None
            for name, kind, _ in arguments
        )
        types = [api.variant_type(kind) for kind in kinds]
        returns = api.variant_type(result)
        owner: type = object
        if self._kind == ON_OBJECT:
            owner = engine_class(self._owner)
        elif self._kind == ON_VALUE:
            owner = value_types.CLASSES[self._owner]
        direct = (
            self._kind <= ON_CLASS
            and "vararg" not in flags
            and self._owner not in _BLOCKING
            and _PLAIN.issuperset(types)
            and (returns in _PLAIN or returns == api.SLOT_VOID)
        )
        mutates = (
            self._kind == ON_VALUE and self._owner.startswith("Packed") and "const" not in flags
        )
        return (
            self._kind,
            owner,
            api.TYPES.get(self._owner, 0),
            self._owner,
            self._name,
            method_hash,
            bytes(types),
            classes,
            # The dump gives a variadic utility an argument that it does not need.
            0 if self._kind == UTILITY and "vararg" in flags else self._required(),
            returns,
            "vararg" in flags,
            mutates,
            direct,
            api.global_enum("Error") if result == "enum::Error" else None,
        )

    def _required(self) -> int:
        return sum(default is None for _, _, default in self._row[1])

    def arrange(self, /, *given: Any, **named: Any) -> tuple[Any, ...]:
        """The same call, with every argument in its place."""
        parameters = self._row[1]
        count = len(given) - (self._kind in (ON_OBJECT, ON_VALUE))
        if count < 0:
            raise TypeError(f"{self} must be called on an instance")
        if count > len(parameters) and "vararg" not in self._row[3]:
            raise TypeError(f"{self} takes at most {len(parameters)} arguments, not {count}")
        arranged = list(given)
        for name, kind, default in parameters[count:]:
            if identifier(name) in named:
                arranged.append(named.pop(identifier(name)))
            elif default is None:
                raise TypeError(f"{self} is missing its argument '{identifier(name)}'")
            else:
                arranged.append(_default(kind, default))
        if named:
            raise TypeError(f"{self} got an unexpected or repeated argument '{next(iter(named))}'")
        return tuple(arranged)

    def refuse(self, index: int, given: object) -> NoReturn:
        name, kind, _ = self._row[1][index]
        wanted = kind.rpartition("::")[2] if kind.startswith(("enum", "bitfield")) else kind
        raise TypeError(f"{self} wants {wanted} for '{name}', not {type(given).__name__}")

    def fail(self, error: int) -> NoReturn:
        if error == _NO_SUCH_METHOD:
            raise AttributeError(f"{self} was asked for a method that does not exist")
        if error == _NO_OBJECT:
            raise ReferenceError(f"{self} has no object: it may have been freed")
        raise TypeError(f"{self} was given arguments that do not fit")


def _default(kind: str, text: str) -> Any:
    if text.startswith("Array["):
        return []
    if text.endswith("()"):
        return value_types.CLASSES[kind]()
    return utility("str_to_var")(text)


def methods_of(owner: str, kind: int, static_kind: int) -> dict[str, Any]:
    """A class's own methods, ready to go in its namespace."""
    found: dict[str, Any] = {}
    for name, row in api.describe(owner)["methods"].items():
        if "virtual" in row[3]:
            found[name] = _unimplemented
        elif "static" in row[3]:
            method = _godot.Method(Signature(static_kind, owner, name, row))
            found[identifier(name)] = staticmethod(method)
        else:
            found[identifier(name)] = _godot.Method(Signature(kind, owner, name, row))
    return found


def _unimplemented(self: object, *arguments: object) -> None:
    """An engine virtual does nothing of itself, but `super()._ready()` may call it."""


def generic_setter(name: str, kind: str) -> _godot.Method:
    """`Object.set` for one property. Left to itself, it ignores a value of the wrong type."""
    method_hash, (key, _), *rest = api.describe("Object")["methods"]["set"]
    row = [method_hash, [key, [name, kind, None]], *rest]
    return _godot.Method(Signature(ON_OBJECT, "Object", "set", row))


@cache
def utility(name: str) -> _godot.Method:
    return _godot.Method(Signature(UTILITY, "", name, api.UTILITIES[name]))
