"""Makes the scene of each look when it is first wanted, and keeps its batches going."""

from collections.abc import Mapping
from dataclasses import dataclass

from godot import Node2D, exposed

from scripts.arena.batch import Batch
from scripts.modes.blood_moon.attacks.area import Area
from scripts.modes.blood_moon.attacks.bands import Bands
from scripts.modes.blood_moon.attacks.stamps import Stamps
from scripts.services import art


@dataclass(frozen=True, slots=True)
class Look:
    """The layers of a scene in `looks/`."""

    stamps: list[Stamps]  # Played once, when it happens.
    bodies: list[Batch]  # One instance for each thing, for as long as it lasts.
    bands: list[Bands]  # The same, for a ring.


@exposed
class Looks(Node2D):
    def __init__(self) -> None:
        self.made: dict[str, Look] = {}
        self._playing: set[Stamps] = set()
        self._filled: set[str] = set()

    def look(self, name: str) -> Look:
        if (look := self.made.get(name)) is None:
            scene = art.LOOK.load(name).instantiate()
            self.add_child(scene)
            look = self.made[name] = Look([], [], [])
            for layer in scene.get_children():
                if isinstance(layer, Stamps):
                    look.stamps.append(layer)
                elif isinstance(layer, Bands):
                    look.bands.append(layer)
                else:
                    look.bodies.append(layer)
        return look

    def play(self, name: str, area: Area, now: int) -> None:
        for layer in self.look(name).stamps:
            layer.stamp(area, now)
            self._playing.add(layer)

    def advance(self, now: int) -> None:
        if self._playing:
            self._playing = {layer for layer in self._playing if layer.advance(now)}

    def show_lasting(self, instances: Mapping[str, list[bytes]]) -> None:
        """Everything that lasts, by its look. A look that is left out is emptied."""
        for name in self._filled.union(instances):
            look = self.look(name)
            for layer in look.bands or look.bodies:
                layer.fill(instances.get(name, []))
        self._filled = set(instances)
