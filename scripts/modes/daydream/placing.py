"""Finds room for a note among things that it must not cover. It needs no engine."""

from collections.abc import Sequence
from math import hypot, inf
from typing import NamedTuple

GAP = 4  # Pixels.


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float
    weight: float = 0.0  # Pixels of distance that a note would go to uncover a square pixel of it.


class Spot(NamedTuple):
    cost: float
    x: float
    y: float


def place(size: Sequence[float], about: Box, clear: Sequence[Box], screen: Box) -> Spot:
    """The spot that is nearest to `about` and covers least, by the boxes' weights."""
    width, height = size
    middle_x, middle_y = (about.left + about.right) / 2, (about.top + about.bottom) / 2

    def starts(axis: int, middle: float, length: float) -> list[float]:
        """The best spot is in line with `about`, or else against something."""
        low, high = screen[axis] + GAP, screen[axis + 2] - GAP - length
        found = [middle - length / 2, low, high]
        for box in clear:
            found += [box[axis + 2] + GAP, box[axis] - GAP - length]
        inside = {max(low, min(high, start)) for start in found}
        return sorted(inside, key=lambda start: abs(start + length / 2 - middle))

    best, columns = Spot(inf, 0, 0), starts(0, middle_x, width)
    for y in starts(1, middle_y, height):
        heights = ((box, min(box.bottom, y + height) - max(box.top, y)) for box in clear)
        row = [(box.left, box.right, high * box.weight) for box, high in heights if high > 0]
        spilt = max(0, y + height - screen.bottom) * width * screen.weight
        for x in columns:
            cost = spilt + hypot(x + width / 2 - middle_x, y + height / 2 - middle_y)
            if cost >= best.cost:
                break  # The rest of the row is further still.
            for left, right, weight in row:
                if left < x + width and x < right:
                    cost += (min(right, x + width) - max(left, x)) * weight
                    if cost >= best.cost:
                        break
            else:
                best = Spot(cost, x, y)
    return best
