from dataclasses import dataclass
from typing import Generic, TypeVar

from godot import Curve, Resource, export, exposed

LAST_RITES = []


class Early:
    def bless(self):
        return "blessed"


class Late(Generic[TypeVar("T")]):
    curse = "none"


@exposed
@dataclass
class Relic(Early, Resource, Late[int]):
    __slots__ = ("slot",)

    weight: int = export(int, default=3)
    glow = export(Curve)
    runes = export(list[str])

    def __del__(self):
        LAST_RITES.append("del")

    def _notification(self, what):
        if what == self.NOTIFICATION_PREDELETE:
            LAST_RITES.append(self.weight)
