"""A room as plain numbers. Pixels, from the top left of a 1280 x 720 canvas."""

from typing import Annotated

from rules.arena.units import Coordinate, Pixels
from rules.core import Between, require
from rules.core.frozen import Frozen, Row
from rules.core.tables import Words
from rules.core.vectors import Point, clamp, length

_Point = tuple[Coordinate, Coordinate]


class Box(Frozen):
    left: Coordinate
    top: Coordinate
    right: Coordinate
    bottom: Coordinate

    def check(self) -> None:
        require(self.left < self.right, "right", "it must be more than left")
        require(self.top < self.bottom, "bottom", "it must be more than top")

    @property
    def centre(self) -> Point:
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2

    def grown(self, margin: float) -> "Box":
        return Box(self.left - margin, self.top - margin, self.right + margin, self.bottom + margin)

    def holds(self, x: float, y: float) -> bool:
        return self.left <= x <= self.right and self.top <= y <= self.bottom

    def nearest(self, x: float, y: float) -> Point:
        return clamp(x, self.left, self.right), clamp(y, self.top, self.bottom)

    def touches(self, x: float, y: float, radius: float) -> bool:
        """Whether a circle overlaps the box."""
        if x - self.right >= radius or self.left - x >= radius:
            return False
        near_x, near_y = self.nearest(x, y)
        return (x - near_x) * (x - near_x) + (y - near_y) * (y - near_y) < radius * radius

    def met_at(self, x: float, y: float, dx: float, dy: float) -> float | None:
        """The share of the way from (x, y) along (dx, dy) at which the box is met, if it is."""
        first, last = 0.0, 1.0
        for at, step, low, high in ((x, dx, self.left, self.right), (y, dy, self.top, self.bottom)):
            if step:
                one, other = (low - at) / step, (high - at) / step
                first, last = max(first, min(one, other)), min(last, max(one, other))
            if first > last or not (step or low <= at <= high):
                return None
        return first

    def confine(self, x: float, y: float, radius: float, drop: float) -> Point:
        """The nearest place inside for a figure whose body circle hangs `drop` below (x, y)."""
        left, right = self.left + radius, self.right - radius
        top, bottom = self.top + radius - drop, self.bottom - radius - drop
        return (
            left if x < left else right if x > right else x,
            top if y < top else bottom if y > bottom else y,
        )

    def pushed_out(self, x: float, y: float, radius: float) -> Point:
        """The nearest place where a circle does not overlap the box."""
        near_x, near_y = self.nearest(x, y)
        gap = length(x - near_x, y - near_y)
        if gap >= radius:
            return x, y
        if gap > 1e-9:
            return near_x + (x - near_x) * radius / gap, near_y + (y - near_y) * radius / gap
        wide = self.grown(radius)
        exits = ((wide.right, y), (x, wide.top), (x, wide.bottom), (wide.left, y))
        return min(exits, key=lambda way: abs(way[0] - x) + abs(way[1] - y))


class Door(Frozen):
    name: Words
    appear: _Point  # Where an entrant fades in.
    sill: _Point  # Where it leaves the doorway's shade.
    release: _Point  # Where it joins the fight.


class Disc(Frozen):
    """A sun that falls through one window, as a disc that wanders and grows."""

    path: Annotated[tuple[_Point, ...], Between(2, 16)]  # Of its centre, in equal times.
    radii: tuple[Pixels, Pixels]  # First and last.


class Edge(Frozen):
    """A sun that comes over the left wall, and lights all that is behind its edge."""

    last: Coordinate  # Where the edge meets the top of the floor at sunrise.
    slant: Coordinate  # Pixels right for each pixel down.
    shadow: Pixels  # How far to its right an obstacle gives shade.


class Room(Row):
    name: Words
    floor: Box
    coffin: Box  # It stops enemies, and the Count walks over it.
    yard: Box  # The open floor on which formations draw up and march.
    doors: Annotated[tuple[Door, ...], Between(1, 12)]
    windows: tuple[Coordinate, ...] = ()  # The middle of each window along the top wall.
    # For a sunbeam from each window, its pixels right for each pixel down: first and last.
    sun_slants: _Point | None = None
    sun_disc: Disc | None = None
    sun_edge: Edge | None = None
    obstacles: Annotated[tuple[Box, ...], Between(0, 12)] = ()  # Only a lob passes over them.
    scene: Words = ""  # Its key, unless given.
    music: Words = ""  # The mode's own, unless given.

    def __post_init__(self) -> None:
        object.__setattr__(self, "scene", self.scene or self.key)

    def check(self) -> None:
        floor = self.floor
        require(min(floor.left, floor.top) >= 0, "floor", "it starts outside the canvas")
        require(floor.holds(*self.coffin.centre), "coffin", "it is not on the floor")
        require(self.yard.right - self.yard.left >= 300, "yard", "it is under 300 pixels wide")
        spots = {f"doors[{i}].release": door.release for i, door in enumerate(self.doors)}
        for name, spot in (spots | {"floor (its centre, where he lands)": floor.centre}).items():
            free = floor.holds(*spot) and not any(box.holds(*spot) for box in self.solids)
            require(free, name, "it is not on open floor")

    @property
    def solids(self) -> tuple[Box, ...]:
        """Everything that an enemy has to walk round."""
        return self.coffin, *self.obstacles

    def clear_of_obstacles(self, x: float, y: float, radius: float, drop: float = 0) -> Point:
        for box in self.obstacles:
            if box.left - radius < x < box.right + radius and box.touches(x, y + drop, radius):
                x, y = box.pushed_out(x, y + drop, radius)
                x, y = self.floor.confine(x, y - drop, radius, drop)
        return x, y

    def clear_run(self, x: float, y: float, aim_x: float, aim_y: float, most: float) -> float:
        """How far a flat shot flies before an obstacle stops it."""
        shares = (box.met_at(x, y, aim_x * most, aim_y * most) for box in self.obstacles)
        return most * min((share for share in shares if share is not None), default=1.0)
