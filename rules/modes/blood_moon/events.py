"""What happens only under the Blood Moon."""

from dataclasses import dataclass

from rules.arena.events import Event
from rules.core.vectors import Point
from rules.modes.blood_moon.content import Formation
from rules.modes.blood_moon.relics import School
from rules.modes.blood_moon.tuning import Service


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
class RelicBanished(Event):
    relic: str
    x: float
    y: float


@dataclass(frozen=True, slots=True)
class Evolved(Event):
    evolution: str
    x: float
    y: float


@dataclass(frozen=True, slots=True)
class SchoolBonusGained(Event):
    school: School
    relics: int


@dataclass(frozen=True, slots=True)
class AltarUsed(Event):
    service: Service
    price: int
    x: float
    y: float


@dataclass(frozen=True, slots=True)
class AltarRefused(Event):
    """He stepped on an altar that he cannot pay, or that can do nothing for him."""

    service: Service
    x: float
    y: float


@dataclass(frozen=True, slots=True)
class OmensOffered(Event):
    omens: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class OmenTaken(Event):
    omen: str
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
    look: str = ""


@dataclass(frozen=True, slots=True)
class Beamed(Event):
    look: str
    x: float
    y: float
    aim_x: float
    aim_y: float
    length: float
    half_width: float


@dataclass(frozen=True, slots=True)
class Swept(Event):
    look: str
    x: float
    y: float
    aim_x: float
    aim_y: float
    radius: float
    arc: float  # Radians, either side of the aim.


@dataclass(frozen=True, slots=True)
class Conjured(Event):
    """Once for a whole conjuring, however many spirits it brings."""

    look: str
    x: float
    y: float


@dataclass(frozen=True, slots=True)
class Harmed(Event):
    """This tick's wounds, but for those of a strike. It is sent only if `shows_damage` is set."""

    hits: tuple[tuple[float, float, int], ...]  # Each is (x, y, damage).


@dataclass(frozen=True, slots=True)
class Revived(Event):
    pass


@dataclass(frozen=True, slots=True)
class FinaleBegan(Event):
    breed: str


@dataclass(frozen=True, slots=True)
class RiteBegan(Event):
    rite: str


@dataclass(frozen=True, slots=True)
class BossRaged(Event):
    stage: int
    text: str  # The stage's announcement.


@dataclass(frozen=True, slots=True)
class ChargeWarned(Event):
    pass


@dataclass(frozen=True, slots=True)
class SunspotFlared(Event):
    """A hazard's warning is over."""

    x: float
    y: float
    look: str
    radius: float
    inner: float


@dataclass(frozen=True, slots=True)
class Snared(Event):
    x: float
    y: float
