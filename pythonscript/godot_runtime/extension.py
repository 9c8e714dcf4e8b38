"""The base of the engine classes that this package defines."""

from functools import cache
from typing import Any, ClassVar

import _godot

from . import api
from .classes import engine_class


def _nothing(self: object, *arguments: object) -> None:
    """The engine reads None as false, zero or empty, whichever it asked for."""


def _slot(kind: str) -> int:
    return api.SLOT_POINTER if kind.endswith("*") else api.variant_type(kind)


class Extension:
    """Answers the virtuals of one engine object. It holds only the object's id, so that it does
    not keep a resource alive."""

    base: ClassVar[str]
    # The engine complains of a missing virtual. These classes answer any they lack with nothing.
    answers_everything: ClassVar[bool] = False

    def __init__(self, instance_id: int) -> None:
        self.id = instance_id

    @property
    def object(self) -> Any:
        return _godot.from_id(self.id)

    @classmethod
    def register(cls) -> None:
        _godot.register_class(cls.__name__, cls.base, cls)

    @classmethod
    def create(cls) -> Any:
        return _godot.construct(engine_class(cls.base), cls.__name__)

    @classmethod
    @cache
    def virtual(cls, name: str) -> tuple[Any, bytes, int] | None:
        row = api.describe(cls.base)["methods"].get(name)
        function = getattr(cls, name, _nothing if cls.answers_everything else None)
        if row is None or function is None:
            return None
        _, arguments, result, *_ = row
        counted = result in api.CLASS_NAMES and "RefCounted" in api.lineage(result)
        types = bytes(_slot(kind) % 256 for _, kind, _ in arguments)  # C reads them as signed.
        return function, types, api.SLOT_REFERENCE if counted else _slot(result)
