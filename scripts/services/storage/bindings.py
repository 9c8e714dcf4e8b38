"""Which key or button does what, as text that a settings file can hold.

Each action has four slots: "dash.key", "dash.key2", "dash.pad" and "dash.pad2". A slot holds an
input: "key:Shift" (the key in that place on a US keyboard), "mouse:1", "button:0", "axis:5+",
or "" for nothing. The defaults are the project's input map.
"""

import re
from collections.abc import Mapping

NEEDED = (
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
AIMS = ("aim_up", "aim_down", "aim_left", "aim_right")  # The game can be played without them.
ACTIONS = NEEDED + AIMS
COLUMNS = ("key", "key2", "pad", "pad2")
SLOTS = tuple(f"{action}.{column}" for action in ACTIONS for column in COLUMNS)

_DESK_INPUT = re.compile(r"key:[ -~]{1,24}|mouse:[1-9]|")
_PAD_INPUT = re.compile(r"button:[0-9]{1,2}|axis:[0-9][+-]|")


def is_pad_slot(slot: str) -> bool:
    return ".pad" in slot


def is_pad_input(name: str) -> bool:
    return name.startswith(("button:", "axis:"))


def fits(slot: str, name: str) -> bool:
    return bool((_PAD_INPUT if is_pad_slot(slot) else _DESK_INPUT).fullmatch(name))


def parse_bindings(value: object) -> tuple[dict[str, str], list[str]]:
    """The good slots in a settings file, and what was wrong with the rest.

    Slots that this release lacks are ignored.
    """
    if not isinstance(value, Mapping):
        return {}, ["bindings must be a table of slots"]
    known = {slot: value[slot] for slot in SLOTS if slot in value}
    good = {s: held for s, held in known.items() if isinstance(held, str) and fits(s, held)}
    return good, [f"bindings: {s} does not name a key or button" for s in known if s not in good]


def playable(
    defaults: Mapping[str, str], wanted: Mapping[str, str]
) -> tuple[dict[str, str], list[str]]:
    """The defaults under a file's bindings, held to the rules of the settings screen.

    No input does two things, and no needed action is left without one. What had to give is listed.
    """
    layout = dict(defaults)
    for slot, held in wanted.items():
        layout = rebound(layout, slot, held)
    for slot in SLOTS:
        if is_stranded(layout, slot) and not is_stranded(defaults, slot):
            own = (slot, f"{slot}2")
            theirs = {defaults[each] for each in own} - {""}
            blamed = [s for s in wanted if s in own] or [s for s in wanted if wanted[s] in theirs]
            rest = {s: held for s, held in wanted.items() if blamed and s not in blamed}
            layout, problems = playable(defaults, rest)
            return layout, [f"bindings: {action_of(slot)} was left with no input", *problems]
    asked = {**defaults, **wanted}
    moved = [slot for slot in SLOTS if layout[slot] != asked[slot]]
    return layout, [
        f"bindings: {asked[slot]} was bound twice, so {slot} is now {layout[slot] or 'empty'}"
        for slot in moved
    ]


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


def is_stranded(layout: Mapping[str, str], slot: str) -> bool:
    """Whether the action of `slot` is needed, yet has nothing left on that slot's device."""
    first = slot.removesuffix("2")
    return action_of(slot) in NEEDED and not layout[first] and not layout[f"{first}2"]


def action_of(slot: str) -> str:
    return slot.partition(".")[0]
