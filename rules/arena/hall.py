"""The hall as plain numbers. Pixels, from the top left of a 1280 x 720 canvas."""

from dataclasses import dataclass

from rules.core.vectors import Point, clamp


@dataclass(frozen=True, slots=True)
class Box:
    left: float
    top: float
    right: float
    bottom: float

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
        near_x, near_y = self.nearest(x, y)
        return (x - near_x) * (x - near_x) + (y - near_y) * (y - near_y) < radius * radius

    def confine(self, x: float, y: float, radius: float, drop: float) -> Point:
        """The nearest place inside for a figure whose body circle hangs `drop` below (x, y)."""
        return (
            clamp(x, self.left + radius, self.right - radius),
            clamp(y, self.top + radius - drop, self.bottom - radius - drop),
        )


@dataclass(frozen=True, slots=True)
class Door:
    name: str
    appear: Point  # Where an entrant fades in.
    sill: Point  # Where it leaves the doorway's shade.
    release: Point  # Where it joins the fight.


@dataclass(frozen=True, slots=True)
class HallPlan:
    floor: Box
    coffin: Box
    doors: tuple[Door, ...]
    windows: tuple[float, ...]  # The middle of each window along the top wall.
