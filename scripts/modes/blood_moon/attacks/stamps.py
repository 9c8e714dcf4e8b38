"""One layer of an attack's look: short-lived pictures, which `stamp.gdshader` plays."""

from collections import deque
from enum import Enum, auto

from godot import export, exposed

from scripts.arena.batch import CLOCK_WRAP, TURNED, UPRIGHT, Batch
from scripts.modes.blood_moon.attacks.area import Area

RIPPLE = 0.03  # Ticks for each pixel: scattered pictures appear from the start outward.
MOST_SCATTERED = 22  # For one attack.


class Sides(Enum):
    """Which way round a stretched picture lies."""

    SAME = auto()
    ALTERNATING = auto()  # Forehand, and then backhand.
    PAIRED = auto()  # With its mirror image, as jaws are.


@exposed
class Stamps(Batch):
    """A picture is stretched over the area, unless it has a `size`."""

    size = export(float, default=0.0)  # Pixels. The picture stands upright, at the area's start.
    spacing = export(float, default=0.0)  # With a size, scatter it this far apart over the area.
    repeat = export(float, default=0.0)  # Repeat it about this often, along a strip or a rim.
    sides = export(Sides, default=Sides.SAME)
    delay = export(int, default=0)  # Ticks.
    limit = export(int, default=12)  # At once. One more cuts the oldest short.

    def _ready(self) -> None:
        super()._ready()
        self._life = float(self._material.get_shader_parameter("life"))
        self._playing: deque[bytes] = deque(maxlen=self.limit)
        self._ends: deque[float] = deque(maxlen=self.limit)
        self._stale = False
        self._side = 1

    def stamp(self, area: Area, now: int) -> None:
        born, size = now + self.delay, self.size
        if size and self.spacing:
            for x, y, far in area.spots(self.spacing, MOST_SCATTERED):
                self.place(x, y, size, born + round(far * RIPPLE))
        elif size:
            self.place(area.x, area.y, size, born)
        else:
            self._side = -self._side if self.sides is Sides.ALTERNATING else 1
            for side in (1, -1) if self.sides is Sides.PAIRED else (self._side,):
                self._stretch(area, side, born)

    def place(self, x: float, y: float, size: float, born: int, cell: int = 0) -> None:
        self._add(UPRIGHT.pack(size, x, size, y, born % CLOCK_WRAP, cell, 0, 1), born)

    def advance(self, now: int) -> bool:
        """Show this tick, and say whether anything is left to show."""
        ends = self._ends
        if self._stale or not ends or ends[-1] < now:
            self._stale = False
            while ends and ends[0] < now:
                ends.popleft()
                self._playing.popleft()
            self.fill(list(self._playing))
        self._material.set_shader_parameter("now", float(now % CLOCK_WRAP))
        return bool(ends)

    def _stretch(self, area: Area, side: int, born: int) -> None:
        x, y, reach, aim_x, aim_y, arc, half_width = area
        wide, repeat = (half_width or reach) * side, self.repeat
        edge = reach if half_width else 2 * arc * reach
        times = max(1, round(edge / repeat)) if repeat else 1
        transform = aim_x * reach, -aim_y * wide, x, aim_y * reach, aim_x * wide, y
        self._add(TURNED.pack(*transform, born % CLOCK_WRAP, 0, arc, times), born)

    def _add(self, instance: bytes, born: int) -> None:
        self._playing.append(instance)
        self._ends.append(max(born + self._life, self._ends[-1] if self._ends else 0))
        self._stale = True
