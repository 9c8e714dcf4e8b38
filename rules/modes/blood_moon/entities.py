"""What Blood Moon adds to the floor."""

from dataclasses import KW_ONLY, dataclass, field
from typing import Any

from rules.arena.entities import Enemy
from rules.arena.room import Box
from rules.arena.units import Amount, Axis, Coordinate, Period, Pixels, Positive, Ticks
from rules.core import saved
from rules.core.frozen import Frozen, Row
from rules.core.vectors import Point, clamp, length
from rules.modes.blood_moon.kinds import BEAT as BEAT
from rules.modes.blood_moon.kinds import SpiritKind
from rules.modes.blood_moon.relics import Omen, Relic
from rules.modes.blood_moon.tuning import Service

SINCE_2 = saved(since=2)


@dataclass(slots=True)
class CrowdMember(Enemy):
    """An enemy who moves with the crowd. Its timers run in whole beats."""

    stride_x: Coordinate = 0.0  # How far it moved on the last beat.
    stride_y: Coordinate = 0.0
    gap: float = 10_000.0  # To whatever it is after. The crowd is sorted by it, nearest first.
    post: tuple[Coordinate, Coordinate] | None = (
        None  # Its place in a formation. None for a plain chaser.
    )
    hold_until: Ticks = 0  # The tick when its formation moves off.
    band: Amount = 0  # Shared by those who came in one formation.
    rallied_until: Ticks = 0
    hurt_at: Ticks = 0
    chilled_until: Ticks = field(default=0, metadata=SINCE_2)

    @property
    def tally_key(self) -> str:
        return self.breed.counts_as

    def lose(self, health: int, now: int) -> None:
        self.hp, self.hurt_at = self.hp - health if self.hp > health else 0, now


@dataclass(slots=True)
class Recruit:
    """A hunter queueing outside a door."""

    breed: str
    door: Amount
    post: tuple[Coordinate, Coordinate] | None
    hold_until: Ticks
    band: Amount


@dataclass(slots=True)
class _Standing:
    id: Amount
    x: Coordinate
    y: Coordinate
    _: KW_ONLY
    armed: bool = False  # He has been off it, so standing where it appears does not take it.
    held: Ticks = 0  # How long he has stood on it.


@dataclass(slots=True)
class Gift(_Standing):
    """A relic lying on the floor."""

    relic: Relic
    offered: bool  # One of the three at dusk, and not a boss's drop.


@dataclass(slots=True)
class Altar(_Standing):
    service: Service
    price: Amount = 0


@dataclass(slots=True)
class Portent(_Standing):
    """An omen on offer, on the floor."""

    omen: Omen


Stand = Gift | Altar | Portent  # Whatever he takes by standing on it.


@dataclass(slots=True)
class Spirit:
    id: Amount
    kind: SpiritKind
    source: str
    damage: Amount
    x: Coordinate
    y: Coordinate
    aim_x: Axis  # Its heading.
    aim_y: Axis
    radius: Pixels
    left: Ticks
    inner: Pixels = 0.0  # Of a ring.

    @property
    def age(self) -> int:
        return self.kind.lasts - self.left


@dataclass(slots=True)
class Flock:
    id: Amount
    x: Coordinate
    y: Coordinate
    goal_x: Coordinate
    goal_y: Coordinate
    bats: Amount
    left: Ticks | None  # None for familiars, who stay for good and lure nobody.


@dataclass(slots=True)
class Mist:
    x: Coordinate
    y: Coordinate
    left: Ticks


@dataclass(slots=True)
class Hazard:
    """A patch of floor that is about to hurt. The defaults are an older save's: a sunspot's."""

    x: Coordinate
    y: Coordinate
    left: Ticks  # Of its warning, or once it is live, of its stay.
    look: str = field(default="sunspot", metadata=SINCE_2)
    warning: Positive = field(default=54, metadata=SINCE_2)
    radius: Pixels = field(default=78.0, metadata=SINCE_2)
    damage: Amount = field(default=12, metadata=SINCE_2)
    lingers: Ticks = field(default=0, metadata=SINCE_2)
    snare: Ticks = field(default=0, metadata=SINCE_2)
    inner: Pixels = field(default=0.0, metadata=SINCE_2)  # A ring is safe within this.
    live: bool = field(default=False, metadata=SINCE_2)

    @property
    def progress(self) -> float:
        return 1.0 if self.live else 1 - self.left / self.warning

    def holds(self, x: float, y: float) -> bool:
        return self.inner <= length(x - self.x, y - self.y) <= self.radius


class Rite(Row):
    """A finale's special attack. A subclass holds the code, and its row holds the numbers."""

    warning: Period

    def perform(self, run: Any, boss: Enemy) -> bool:
        """Play one tick of it, and say whether it goes on."""
        return False

    def lanes(self, run: Any, boss: Enemy) -> list["Lane"]:
        """Where it will strike, while he prepares it."""
        return []


@dataclass(slots=True)
class RiteProgress:
    """How far a finale has come. A night has one at most."""

    stage: Amount = 1
    rest_left: Ticks = 0
    rites_done: Amount = 0
    rite: Rite | None = None
    rite_ticks: Ticks = 0
    aim_x: Axis = 0.0
    aim_y: Axis = 1.0
    fought: Ticks = field(default=0, metadata=saved(since=2, name="stage_ticks"))
    shielded: bool = field(default=False, metadata=SINCE_2)


class Lane(Frozen):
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


class Sunbeam(Frozen):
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


class SunDisc(Frozen):
    x: float
    y: float
    radius: float

    def holds(self, x: float, y: float) -> bool:
        return length(x - self.x, y - self.y) <= self.radius


class SunEdge(Frozen):
    """All the floor to the left of a slanting line, but for the shadows."""

    x: float  # At the top of the floor.
    top: float
    slant: float
    shadows: tuple[Box, ...]

    def x_at(self, y: float) -> float:
        return self.x + (y - self.top) * self.slant

    def holds(self, x: float, y: float) -> bool:
        return x < self.x_at(y) and not any(box.holds(x, y) for box in self.shadows)
