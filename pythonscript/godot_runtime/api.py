"""The table of the engine's API that the build made from its dump."""

import json
import os
from enum import IntEnum, IntFlag
from functools import cache
from typing import Any

from .names import enum_members

Json = dict[str, Any]

# Beside the Variant types, what a raw argument or result may be. Mirrored in `bridge.h`.
SLOT_VOID = -1
SLOT_REFERENCE = -2
SLOT_POINTER = -3

with open(os.path.join(os.path.dirname(__file__), "api.json"), encoding="utf-8") as _file:
    _TABLE: Json = json.load(_file)

TYPES: dict[str, int] = {name: number for number, name in enumerate(_TABLE["types"])}
CLASS_NAMES = frozenset(_TABLE["classes"])
SINGLETONS = frozenset(_TABLE["singletons"])
ENUMS: dict[str, Json] = _TABLE["enums"]
UTILITIES: dict[str, list[Any]] = _TABLE["utilities"]
CONSTANTS: dict[str, int] = {
    value["name"]: value["value"] for enum in ENUMS.values() for value in enum["values"]
}


@cache
def describe(name: str) -> Json:
    """An engine class or value type."""
    described: Json = json.loads(_TABLE["classes"].get(name) or _TABLE["values"][name])
    return described


def lineage(name: str | None) -> list[str]:
    """An engine class and its ancestors, nearest first."""
    return [name, *lineage(describe(name).get("inherits"))] if name else []


def variant_type(name: str) -> int:
    """The Variant type that carries a type as the dump spells it. Nil stands for any."""
    if name in CLASS_NAMES:
        return TYPES["Object"]
    if name.startswith(("enum::", "bitfield::")) or name.endswith("*"):
        return TYPES["int"]
    if name.startswith("typed"):
        return TYPES["Array" if name.startswith("typedarray") else "Dictionary"]
    return {"void": SLOT_VOID, "Variant": TYPES["Nil"]}.get(name, TYPES.get(name, 0))


def make_enum(name: str, enum: Json) -> Any:
    kind: Any = IntFlag if enum.get("is_bitfield") else IntEnum
    return kind(name, enum_members(enum), module="godot")


@cache
def global_enum(name: str) -> Any:
    return make_enum(name, ENUMS[name])


class Lazy:
    """A class attribute that is worked out anew each time it is read."""

    def __init__(self, make: Any, *arguments: Any) -> None:
        self._make, self._arguments = make, arguments

    def __get__(self, instance: object, owner: type) -> Any:
        return self._make(*self._arguments)


@cache
def _nested_enum(owner: str, index: int) -> Any:
    enum = describe(owner)["enums"][index]
    return make_enum(enum["name"], enum)


def enum_attributes(owner: str) -> dict[str, Any]:
    """A class's enums, and their values as plain numbers."""
    attributes: dict[str, Any] = {}
    for index, enum in enumerate(describe(owner).get("enums", ())):
        attributes[enum["name"]] = Lazy(_nested_enum, owner, index)
        attributes |= {value["name"]: value["value"] for value in enum["values"]}
    return attributes
