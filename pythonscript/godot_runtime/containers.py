"""Python's container protocols for Array, Dictionary and the packed arrays.

`values` copies each class's methods here onto the engine type, which is what `self` will be.
"""

import sys
from collections import abc
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any, NoReturn

import _godot

from . import value_types

# Each packed array that has a buffer: its items' format, and PackedByteArray's method to make one.
_BUFFERS = {
    "PackedByteArray": ("B", "duplicate"),
    "PackedInt32Array": ("i", "to_int32_array"),
    "PackedInt64Array": ("q", "to_int64_array"),
    "PackedFloat32Array": ("f", "to_float32_array"),
    "PackedFloat64Array": ("d", "to_float64_array"),
    "PackedVector2Array": ("f", "to_vector2_array"),
    "PackedVector3Array": ("f", "to_vector3_array"),
    "PackedVector4Array": ("f", "to_vector4_array"),
    "PackedColorArray": ("f", "to_color_array"),
}
_PARTS = {f"PackedVector{parts}Array": parts for parts in (2, 3, 4)} | {"PackedColorArray": 4}
_LONG = "q" if sys.platform != "win32" else "i"
_ABSENT: Any = object()
# The methods that drop the item at their first argument, and those that may drop any.
_DROPPING = {
    "Array": (("remove_at", "set"), ("assign", "clear", "fill", "resize")),
    "Dictionary": (("erase", "set"), ("assign", "clear", "merge")),
}


class _Container:
    def __len__(self: Any) -> int:
        return int(self.size())

    def __contains__(self: Any, item: object) -> bool:
        try:
            return bool(self.has(item))
        except TypeError:
            return False


class Sequence(_Container):
    def __iter__(self: Any) -> Iterator[Any]:
        return iter([self[index] for index in range(self.size())])

    def __reversed__(self: Any) -> Iterator[Any]:
        return iter(list(self)[::-1])

    def index(self: Any, item: object, start: int = 0, stop: int = sys.maxsize) -> int:
        return list(self).index(item, start, stop)


class MutableSequence(Sequence):
    """The engine's own `append`, `insert`, `clear`, `count` and `reverse` do the rest."""

    def extend(self: Any, items: Iterable[Any]) -> None:
        _changeable(self).append_array(list(items))

    def pop(self: Any, index: int = -1) -> Any:
        item = self[index]
        del self[index]
        return item

    def remove(self: Any, item: object) -> None:
        del self[self.index(item)]


class MutableMapping(_Container):
    """The engine's own `keys`, `values` and `clear` do the rest."""

    def __iter__(self: Any) -> Iterator[Any]:
        yield from self.keys()

    def __reversed__(self: Any) -> Iterator[Any]:
        return iter(list(self)[::-1])

    def __or__(self: Any, other: Any) -> Any:
        return self.merged(other, True) if isinstance(other, abc.Mapping) else NotImplemented

    def __ior__(self: Any, other: Any) -> Any:
        self.update(other)
        return self

    def get(self: Any, key: Any, default: Any = None) -> Any:
        """Unlike the engine's, this takes a default of any type, as `match` needs."""
        return self[key] if self.has(key) else default

    def items(self: Any) -> list[tuple[Any, Any]]:
        return list(zip(self.keys(), self.values(), strict=True))

    def update(self: Any, other: Any = (), /, **named: Any) -> None:
        pairs = [(key, other[key]) for key in other.keys()] if hasattr(other, "keys") else other  # noqa: SIM118
        for key, value in (*pairs, *named.items()):
            self[key] = value

    def setdefault(self: Any, key: Any, default: Any = None) -> Any:
        if key not in self:
            self[key] = default
        return self[key]

    def pop(self: Any, key: Any, default: Any = _ABSENT) -> Any:
        if default is not _ABSENT and key not in self:
            return default
        value = self[key]
        del self[key]
        return value

    def popitem(self: Any) -> tuple[Any, Any]:
        if self.is_empty():
            raise KeyError("this Dictionary is empty")
        key = self.keys()[-1]
        return key, self.pop(key)


class Packed(Sequence):
    def __bytes__(self: Any) -> bytes:
        return bytes(_read(self))

    def __buffer__(self: Any, flags: int) -> memoryview:
        return _read(self).toreadonly()

    @contextmanager
    def raw_access(self: Any) -> Iterator[memoryview]:
        """The numbers as a flat, writable view. It is a copy, stored back when the block ends."""
        view = _read(self)
        yield view
        if sys.getrefcount(self) == 1:  # This frame alone: nobody could ever read it again.
            if view != _read(self):
                raise AttributeError(
                    f"this {type(self).__name__} is a temporary copy, so the write would be lost: "
                    "keep it in a variable, change that, and store it back"
                )
            return
        self.clear()
        self.append_array(_unpack(view, type(self).__name__))


def register() -> None:
    """Lets `isinstance` and `match` take the containers for what they are."""
    abc.MutableSequence.register(value_types.Array)
    abc.MutableMapping.register(value_types.Dictionary)
    for name, cls in value_types.CLASSES.items():
        if name.startswith("Packed"):
            abc.Sequence.register(cls)


def outliving(name: str, methods: dict[str, Any]) -> dict[str, Any]:
    """Replaces the methods that drop items with ones that hold on to them until afterwards.

    The engine runs these with the GIL held, and an object must not die then: see `variant_drop`.
    """
    by_key, wholesale = _DROPPING.get(name, ((), ()))
    guarded = {key: _holding(methods[key], _item_at) for key in by_key}
    return guarded | {key: _holding(methods[key], _all_items) for key in wholesale}


def _holding(method: Any, take: Any) -> Any:
    def guarded(self: Any, /, *arguments: Any, **named: Any) -> Any:
        _kept = take(self, arguments)
        return method(self, *arguments, **named)

    return guarded


def _item_at(container: Any, arguments: tuple[Any, ...]) -> Any:
    try:
        return container[arguments[0]]
    except (LookupError, TypeError):
        return None  # The method has its own answer to that.


def _all_items(container: Any, arguments: tuple[Any, ...]) -> Any:
    return container.duplicate()


def _changeable(container: Any) -> Any:
    if hasattr(container, "is_read_only") and container.is_read_only():
        raise TypeError(f"this {type(container).__name__} is read-only")
    return container


def _read(array: Any) -> memoryview:
    name = type(array).__name__
    if name not in _BUFFERS:
        raise TypeError(f"a {name} holds no numbers")
    packed = array if name == "PackedByteArray" else array.to_byte_array()
    buffer = bytearray(packed.size())
    _godot.copy_bytes(packed, buffer, False)
    item: Any = _BUFFERS[name][0]
    return memoryview(buffer).cast(item)


def _unpack(view: memoryview, name: str) -> Any:
    packed = value_types.PackedByteArray()
    packed.resize(view.nbytes)
    _godot.copy_bytes(packed, view, True)
    return packed if name == "PackedByteArray" else getattr(packed, _BUFFERS[name][1])()


def from_buffer(view: memoryview) -> Any:
    """The packed array of the buffer's own item type."""
    wanted = _LONG if view.format == "l" else view.format
    for name, (item, _) in _BUFFERS.items():
        if item == wanted and view.c_contiguous:
            return _unpack(view, name)
    return view.tolist()


def from_flat_numbers(numbers: Any, name: str) -> Any:
    """A packed array of vectors or colours from a buffer of their parts, or None if it is not."""
    parts = _PARTS.get(name)
    if not parts or not hasattr(numbers, "__buffer__"):
        return None
    view = memoryview(numbers)
    if view.format != "f" or not view.c_contiguous or view.nbytes % (parts * view.itemsize):
        raise TypeError(f"a {name} is made from 32-bit floats, {parts} to each item")
    return _unpack(view, name)


def dictionary(items: Any) -> Any:
    made = value_types.Dictionary()
    for key, value in items.items():
        made[key] = value
    return made


def missing_item(container: Any, key: Any) -> Any:
    """Answers a slice, and says why any other key failed."""
    name = type(container).__name__
    if name == "Dictionary":
        raise KeyError(key)
    if isinstance(key, slice) and name.endswith("Array"):
        return type(container)(list(container)[key])
    if isinstance(key, int):
        raise IndexError(f"{name} index out of range")
    raise TypeError(f"a {name} cannot be indexed by {key!r}")


def assign_slice(container: Any, part: slice, items: Iterable[Any]) -> None:
    if not isinstance(container, value_types.Array):
        raise TypeError(f"a {type(container).__name__} cannot be given a slice")
    changed = list(container)
    changed[part] = items
    _changeable(container).assign(changed)


def refuse_item(container: Any, key: Any, item: object) -> NoReturn:
    _changeable(container)
    if not isinstance(container, value_types.Dictionary):
        container[key]  # A bad index is the likelier cause, and has its own message.
    raise TypeError(f"this {type(container).__name__} cannot be given {item!r} at {key!r}")


def delete_item(container: Any, key: Any) -> None:
    _changeable(container)[key]
    if isinstance(container, value_types.Dictionary):
        container.erase(key)
    elif not hasattr(container, "remove_at"):
        raise TypeError(f"a {type(container).__name__} has no items to delete")
    else:
        chosen = range(len(container))[key]
        for index in sorted(chosen if isinstance(chosen, range) else [chosen], reverse=True):
            container.remove_at(index)
