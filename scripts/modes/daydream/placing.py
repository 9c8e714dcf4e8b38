"""Finds room for a note among things that it must not cover. It needs no engine."""

from collections.abc import Sequence
from math import hypot
from typing import NamedTuple

GAP = 8  # Pixels.


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float


class Spot(NamedTuple):
    covers: float  # Square pixels of what should have stayed clear.
    distance: float
    x: float
    y: float


def place(size: Sequence[float], about: Box, clear: Sequence[Box], screen: Box) -> Spot:
    """The nearest spot to `about` that covers nothing, or else the one that covers least."""
    width, height = size
    middle_x, middle_y = (about.left + about.right) / 2, (about.top + about.bottom) / 2

    def starts(axis: int, middle: float, length: float) -> list[float]:
        """The best spot is in line with `about`, or else against something."""
        low, high = screen[axis] + GAP, screen[axis + 2] - GAP - length
        found = [middle - length / 2, low, high]
        for box in clear:
            found += [box[axis + 2] + GAP, box[axis] - GAP - length]
        return sorted({max(low, min(high, start)) for start in found})

    spots, columns = [], starts(0, middle_x, width)
    for y in starts(1, middle_y, height):
        heights = ((box, min(box.bottom, y + height) - max(box.top, y)) for box in clear)
        in_row = [(box.left, box.right, shared) for box, shared in heights if shared > 0]
        for x in columns:
            covers = sum(
                (min(right, x + width) - max(left, x)) * shared
                for left, right, shared in in_row
                if left < x + width and x < right
            )
            distance = hypot(x + width / 2 - middle_x, y + height / 2 - middle_y)
            spots.append(Spot(covers + max(0, y + height - screen.bottom) * width, distance, x, y))
    return min(spots)
