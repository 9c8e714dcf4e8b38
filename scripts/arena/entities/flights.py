"""The bat's way out of the coffin and back. Each path takes a progress from 0 to 1."""

import math
from typing import NamedTuple

from rules.core.vectors import Point, clamp

TURNS = 1.5
SMALLEST = 0.39  # Its scale inside the coffin.
FAINTEST = 0.55
SIDES = (90, 1190)  # Beyond these a wide spiral is flattened, to keep the bat in the picture.


class BatPose(NamedTuple):
    x: float
    y: float
    size: float
    opacity: float


def rising(coffin: Point, landing: Point, progress: float) -> BatPose:
    x, y = _spiral(coffin, landing, _eased(progress), squash=0.42, swell=0)
    grown = min(1.0, 2.5 * progress)
    return BatPose(x, y, SMALLEST + (1 - SMALLEST) * grown, FAINTEST + (1 - FAINTEST) * grown)


def homing(start: Point, coffin: Point, progress: float) -> BatPose:
    # From beside the coffin the spiral swells a little, or it would not be seen.
    x, y = _spiral(
        start, coffin, progress, squash=0.6, swell=max(0, 130 - math.dist(start, coffin))
    )
    within = clamp(x, *SIDES)
    x = within + 60 * math.tanh((x - within) / 60)
    left = min(1.0, 3 * (1 - progress))
    return BatPose(x, y, SMALLEST + (1 - SMALLEST) * left, FAINTEST + (1 - FAINTEST) * left)


def swooping(landing: Point, progress: float) -> BatPose:
    """The cold open's way in, from far beyond the middle window."""
    along = _eased(progress)
    x = landing[0] + 150 * math.sin(math.pi * along)
    return BatPose(x, 70 + (landing[1] - 70) * along, 0.15 + 0.85 * progress, 1.0)


def _spiral(start: Point, end: Point, progress: float, squash: float, swell: float) -> Point:
    dx, dy = start[0] - end[0], (start[1] - end[1]) / squash
    radius = math.hypot(dx, dy) * (1 - progress) + swell * math.sin(math.pi * progress)
    angle = math.atan2(dy, dx) + math.tau * TURNS * progress
    return end[0] + radius * math.cos(angle), end[1] + radius * math.sin(angle) * squash


def _eased(progress: float) -> float:
    return (1 - math.cos(math.pi * progress)) / 2
