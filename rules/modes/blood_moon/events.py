"""What happens only under the Blood Moon."""

from rules.arena.events import Event
from rules.core.vectors import Point
from rules.modes.blood_moon.content import Formation
from rules.modes.blood_moon.relics import School
from rules.modes.blood_moon.tuning import Service


class GiftsOffered(Event):
    relics: tuple[str, ...]


class RelicDropped(Event):
    relic: str
    x: float
    y: float


class RelicTaken(Event):
    relic: str
    rank: int
    x: float
    y: float


class RelicBanished(Event):
    relic: str
    x: float
    y: float


class Evolved(Event):
    evolution: str
    x: float
    y: float


class SchoolBonusGained(Event):
    school: School
    relics: int


class AltarUsed(Event):
    service: Service
    price: int
    x: float
    y: float


class AltarRefused(Event):
    """He stepped on an altar that he cannot pay, or that can do nothing for him."""

    service: Service
    x: float
    y: float


class OmensOffered(Event):
    omens: tuple[str, ...]


class OmenTaken(Event):
    omen: str
    x: float
    y: float


class MightGrew(Event):
    might: int


class BatsSummoned(Event):
    flock_id: int
    x: float
    y: float


class WaveCame(Event):
    formation: Formation
    size: int


class BellRung(Event):
    x: float
    y: float
    radius: float


class CrossbowsAimed(Event):
    count: int


class CrossbowsFired(Event):
    count: int


class ShieldBlocked(Event):
    x: float
    y: float


class SunbeamsCame(Event):
    pass


class Scorched(Event):
    damage: int
    x: float
    y: float


class Blasted(Event):
    look: str  # As the effect's row names it.
    x: float
    y: float
    radius: float


class LightningLeapt(Event):
    path: tuple[Point, ...]
    look: str = ""


class Beamed(Event):
    look: str
    x: float
    y: float
    aim_x: float
    aim_y: float
    length: float
    half_width: float


class Swept(Event):
    look: str
    x: float
    y: float
    aim_x: float
    aim_y: float
    radius: float
    arc: float  # Radians, either side of the aim.


class Conjured(Event):
    """Once for a whole conjuring, however many spirits it brings."""

    look: str
    x: float
    y: float


class Harmed(Event):
    """This tick's wounds, but for those of a strike. It is sent only if `shows_damage` is set."""

    hits: tuple[tuple[float, float, int], ...]  # Each is (x, y, damage).


class Revived(Event):
    pass


class FinaleBegan(Event):
    breed: str


class RiteBegan(Event):
    rite: str


class BossRaged(Event):
    stage: int
    text: str  # The stage's announcement.


class ChargeWarned(Event):
    pass


class SunspotFlared(Event):
    """A hazard's warning is over."""

    x: float
    y: float
    look: str
    radius: float
    inner: float


class Snared(Event):
    x: float
    y: float
