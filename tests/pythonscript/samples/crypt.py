from enum import Enum, IntFlag, StrEnum, auto

from godot import Node, Texture2D, export, export_group, export_range, export_subgroup, exposed


class Door(Enum):
    SHUT = auto()
    AJAR = auto()


class Stone(StrEnum):
    SLATE = auto()
    MARBLE = auto()


class Ward(IntFlag):
    GARLIC = auto()
    RUNNING_WATER = auto()


@exposed
class Crypt(Node):
    door = export(Door)
    stone = export(Stone, default=Stone.MARBLE)

    export_group("Defence")
    wards = export(Ward)
    depth = export_range(1, 9, suffix="m")
    export_subgroup("Damp", "damp_")
    damp_share = export_range(0, 1, 0.05, default=0.5, or_greater=True)

    export_group("")
    hoard = export(dict[str, int], default={"gold": 1})
    doors = export(dict[Door, list[int]])
    banner = export(Texture2D | None)

    def _set(self, door, wards, depth):
        """A helper that only shares its name with the engine's virtual."""
