"""What happens only under the Blood Moon."""

from dataclasses import dataclass

from rules.arena.events import Event
from rules.core.vectors import Point
from rules.modes.blood_moon.content import Formation


@dataclass(frozen=True, slots=True)
class GiftsOffered(Event):
    relics: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class RelicDropped(Event):
    relic: str
    x: float
    y: float


@dataclass(frozen=True, slots=True)
class RelicTaken(Event):
    relic: str
    rank: int
    x: float
    y: float


@dataclass(frozen=True, slots=True)
class MightGrew(Event):
    might: int


@dataclass(frozen=True, slots=True)
class BatsSummoned(Event):
    flock_id: int
    x: float
    y: float


@dataclass(frozen=True, slots=True)
class WaveCame(Event):
    formation: Formation
    size: int


@dataclass(frozen=True, slots=True)
class BellRung(Event):
    x: float
    y: float
    radius: float


@dataclass(frozen=True, slots=True)
class CrossbowsAimed(Event):
    count: int


@dataclass(frozen=True, slots=True)
class CrossbowsFired(Event):
    count: int


@dataclass(frozen=True, slots=True)
class ShieldBlocked(Event):
    x: float
    y: float


@dataclass(frozen=True, slots=True)
class SunbeamsCame(Event):
    pass


@dataclass(frozen=True, slots=True)
class Scorched(Event):
    damage: int
    x: float
    y: float


@dataclass(frozen=True, slots=True)
class Blasted(Event):
    look: str  # As the effect's row names it.
    x: float
    y: float
    radius: float


@dataclass(frozen=True, slots=True)
class LightningLeapt(Event):
    path: tuple[Point, ...]


@dataclass(frozen=True, slots=True)
class Revived(Event):
    pass


@dataclass(frozen=True, slots=True)
class BossRaged(Event):
    stage: int
    text: str  # The stage's announcement.


@dataclass(frozen=True, slots=True)
class ChargeWarned(Event):
    pass


@dataclass(frozen=True, slots=True)
class SunspotFlared(Event):
    x: float
    y: float
