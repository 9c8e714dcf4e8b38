"""A row of controls that a scene holds, of which there may be more than there is to show."""

from collections.abc import Sequence
from typing import TypeVar

from godot import Control

_Slot = TypeVar("_Slot", bound=Control)
_Item = TypeVar("_Item")


def filled(slots: Sequence[_Slot], items: Sequence[_Item]) -> list[tuple[_Slot, _Item]]:
    """Each item with its slot. The slots that are left over are hidden."""
    for place, slot in enumerate(slots):
        slot.visible = place < len(items)
    return list(zip(slots, items, strict=False))
