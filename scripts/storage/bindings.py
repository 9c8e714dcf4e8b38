"""Which key or button does what, as text that a settings file can hold.

Each action has three slots, named like "dash.key", "dash.alt" and "dash.pad". A slot holds an
input: "key:Shift" (the key in that place on a US keyboard), "mouse:1", "button:0", "axis:5+",
or "" for nothing. The defaults are the project's input map.
"""

import re
from collections.abc import Mapping

ACTIONS = (
    "move_up",
    "move_down",
    "move_left",
    "move_right",
    "strike",
    "dash",
    "ultimate",
    "summon",
    "pause",
)
COLUMNS = ("key", "alt", "pad")
SLOTS = tuple(f"{action}.{column}" for action in ACTIONS for column in COLUMNS)

_DESK_INPUT = re.compile(r"key:[ -~]{1,24}|mouse:[1-9]|")
_PAD_INPUT = re.compile(r"button:[0-9]{1,2}|axis:[0-9][+-]|")


def parse_bindings(value: object) -> dict[str, str]:
    """The rebound slots in a settings file. Slots that this release lacks are ignored."""
    if not isinstance(value, Mapping):
        raise ValueError("bindings must be a table of slots")
    known = {slot: value[slot] for slot in SLOTS if slot in value}
    for slot, held in known.items():
        pattern = _PAD_INPUT if slot.endswith(".pad") else _DESK_INPUT
        if not isinstance(held, str) or not pattern.fullmatch(held):
            raise ValueError(f"bindings: {slot} does not name a key or button")
    return known


def holder(layout: Mapping[str, str], wanted: str, *, besides: str) -> str | None:
    """The slot other than `besides` that already has the input `wanted`."""
    taken = (slot for slot, held in layout.items() if held == wanted and slot != besides)
    return next(taken, None) if wanted else None


def rebound(layout: Mapping[str, str], slot: str, wanted: str) -> dict[str, str]:
    """`layout` with `wanted` in `slot`. A slot that had it takes the freed input in exchange."""
    result = {**layout, slot: wanted}
    if other := holder(layout, wanted, besides=slot):
        result[other] = layout[slot]
    return result


def stranded(layout: Mapping[str, str]) -> list[str]:
    """The actions that have nothing left on the keyboard and mouse."""
    return [each for each in ACTIONS if not layout[f"{each}.key"] and not layout[f"{each}.alt"]]
