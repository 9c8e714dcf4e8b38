"""The floor that an attack hurts: a disc, a wedge or a strip. This needs no engine."""

from math import atan2, cos, hypot, pi, sin, sqrt
from typing import NamedTuple

from rules.core.vectors import Point

GOLDEN = 0.618034  # Steps of this share of a width spread any number of things evenly across it.


class Area(NamedTuple):
    x: float
    y: float
    reach: float
    aim_x: float = 1.0
    aim_y: float = 0.0
    arc: float = pi  # Radians either side of the aim.
    half_width: float = 0.0  # Above 0, it is a strip.

    @classmethod
    def between(cls, start: Point, end: Point, half_width: float) -> "Area":
        across, down = end[0] - start[0], end[1] - start[1]
        reach = hypot(across, down) or 1.0
        return cls(*start, reach, across / reach, down / reach, half_width=half_width)

    def spots(self, spacing: float, most: int) -> list[tuple[float, float, float]]:
        """Points spread over it, nearest first, each with its distance from the start."""
        x, y, reach, aim_x, aim_y, arc, half = self
        surface = 2 * half * reach if half else arc * reach * reach
        count = max(1, min(most, round(surface / spacing**2)))
        spread = [((n + 1) / count, 2 * (n * GOLDEN % 1) - 1) for n in range(count)]
        if half:
            return [
                (x + aim_x * far - aim_y * side * half, y + aim_y * far + aim_x * side * half, far)
                for share, side in spread
                for far in (share * reach,)
            ]
        ahead = atan2(aim_y, aim_x)
        return [
            (x + cos(ahead + side * arc) * far, y + sin(ahead + side * arc) * far, far)
            for share, side in spread
            for far in (sqrt(share) * reach,)
        ]
