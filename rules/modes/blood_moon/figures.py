"""What Blood Moon adds to the floor."""

from dataclasses import dataclass
from enum import StrEnum
from math import floor

from rules.arena.figures import Amount, Axis, Enemy, Place, Ticks
from rules.core import ticks
from rules.core.vectors import Point, clamp
from rules.modes.blood_moon.kinds import Relic

BEAT = 6  # The crowd takes a stride once in this many ticks.
TAKING = ticks(ms=500)  # Longer than crossing a relic takes, so none is picked in passing.


def beats(*, ms: int) -> int:
    """The nearest whole number of beats, in ticks."""
    return floor(ticks(ms=ms) / BEAT + 0.5) * BEAT


@dataclass(slots=True)
class Hunter(Enemy):
    """One of the crowd. Its timers run in whole beats."""

    stride_x: Place = 0.0  # How far it moved on the last beat.
    stride_y: Place = 0.0
    gap: float = 10_000.0  # To whatever it is after. The crowd is sorted by it, nearest first.
    post: tuple[Place, Place] | None = None  # Its place in a formation. None for a plain chaser.
    hold_until: Ticks = 0  # The tick when its formation moves off.
    band: Amount = 0  # Shared by those who came in one formation.
    rallied_until: Ticks = 0
    hurt_at: Ticks = 0

    @property
    def tally_key(self) -> str:
        return self.breed.key


@dataclass(slots=True)
class Recruit:
    """A hunter queueing outside a door."""

    breed: str
    door: Amount
    post: tuple[Place, Place] | None
    hold_until: Ticks
    band: Amount


@dataclass(slots=True)
class Gift:
    """A relic lying in the hall."""

    id: Amount
    relic: Relic
    x: Place
    y: Place
    offered: bool  # One of the three at dusk, and not a boss's drop.
    armed: bool = False  # He has been off it, so standing where it appears does not take it.
    held: Ticks = 0  # How long he has stood on it.

    @property
    def progress(self) -> float:
        return min(1.0, self.held / TAKING)


@dataclass(slots=True)
class Flock:
    id: Amount
    x: Place
    y: Place
    goal_x: Place
    goal_y: Place
    bats: Amount
    left: Ticks | None  # None for familiars, who stay for good and lure nobody.


@dataclass(slots=True)
class Mist:
    x: Place
    y: Place
    left: Ticks


@dataclass(slots=True)
class Sunspot:
    """A mark on the floor where the Inquisitor's mirror is about to put the sun."""

    x: Place
    y: Place
    left: Ticks


class Rite(StrEnum):
    """The Inquisitor's specials, beside the stake and the ward that he shares with the Priest."""

    CROSSES = "crosses"
    CHARGE = "charge"
    MIRROR = "mirror"


@dataclass(slots=True)
class Inquisition:
    stage: Amount = 1
    rest_left: Ticks = 0
    rites_done: Amount = 0
    rite: Rite | None = None
    rite_ticks: Ticks = 0
    aim_x: Axis = 0.0
    aim_y: Axis = 1.0


@dataclass(frozen=True, slots=True)
class Lane:
    """A strip of floor that is about to hurt."""

    x: float
    y: float
    aim_x: float
    aim_y: float
    length: float
    half_width: float
    progress: float

    def nearest(self, x: float, y: float) -> Point:
        along = clamp((x - self.x) * self.aim_x + (y - self.y) * self.aim_y, 0, self.length)
        return self.x + self.aim_x * along, self.y + self.aim_y * along


@dataclass(frozen=True, slots=True)
class Sunbeam:
    """A slanting band of light from the top of the floor down to `depth` pixels below it."""

    x: float
    top: float
    depth: float
    slant: float  # Pixels right for each pixel down.
    half_width: float

    def middle_at(self, y: float) -> float:
        return self.x + (y - self.top) * self.slant

    def holds(self, x: float, y: float) -> bool:
        return 0 <= y - self.top <= self.depth and abs(x - self.middle_at(y)) <= self.half_width
