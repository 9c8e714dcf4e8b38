"""What happened on a tick. Events hold ids and values, never live objects."""

from dataclasses import dataclass
from enum import StrEnum

from rules.arena.breeds import Missile
from rules.core.vectors import Point


class Phase(StrEnum):
    RISE = "rise"
    HUNT = "hunt"
    BOSS_FIGHT = "boss_fight"
    RETURN = "return"
    SLEEP = "sleep"
    KILLED = "killed"
    BURNED = "burned"
    GIFTS = "gifts"  # Blood Moon: he can walk, but the clock has not started.
    WON = "won"  # Blood Moon: the victory scene.


class Outcome(StrEnum):
    KILLED = "killed"
    BURNED = "burned"
    WON = "won"
    STOPPED = "stopped"


class Vessel(StrEnum):
    """Where a drop of blood ends up."""

    METER = "meter"
    HEALTH = "health"
    WRATH = "wrath"
    SPILT = "spilt"  # Everything was full.


@dataclass(frozen=True, slots=True)
class Event:
    pass


# The night


@dataclass(frozen=True, slots=True)
class PhaseChanged(Event):
    """Sent for every phase, the first rise included."""

    phase: Phase
    night: int


@dataclass(frozen=True, slots=True)
class LidOpened(Event):
    pass


@dataclass(frozen=True, slots=True)
class LidShut(Event):
    pass


@dataclass(frozen=True, slots=True)
class SecondPassed(Event):
    seconds_left: int


@dataclass(frozen=True, slots=True)
class PanicStarted(Event):
    pass


@dataclass(frozen=True, slots=True)
class CoffinRefused(Event):
    """He touched the dark coffin. It wants blood, or else these bosses dead."""

    blood_missing: int
    bosses: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Transfer:
    """The overnight transfer of the night's blood to health, and then to Wrath."""

    pool: int
    hp_before: int
    hp_after: int
    wrath_before: float
    wrath_after: float


@dataclass(frozen=True, slots=True)
class NightSurvived(Event):
    """He touched the lit coffin at (x, y). The run already holds the transfer's result."""

    night: int
    transfer: Transfer
    x: float
    y: float
    as_bat: bool


@dataclass(frozen=True, slots=True)
class CountDied(Event):
    outcome: Outcome


@dataclass(frozen=True, slots=True)
class RunEnded(Event):
    """The last event of a run: time for the debrief."""

    outcome: Outcome


# The Count


@dataclass(frozen=True, slots=True)
class Struck(Event):
    """An accepted strike, hit or miss."""

    x: float
    y: float
    aim_x: float
    aim_y: float
    hits: int


@dataclass(frozen=True, slots=True)
class Dashed(Event):
    x: float
    y: float
    direction_x: float
    direction_y: float


@dataclass(frozen=True, slots=True)
class DashEnded(Event):
    x: float
    y: float


@dataclass(frozen=True, slots=True)
class CountHurt(Event):
    damage: int
    hp: int
    cause: str  # "touch", "bulb", "cross", "ward", or a weapon's key.


@dataclass(frozen=True, slots=True)
class UltimateCast(Event):
    x: float
    y: float


@dataclass(frozen=True, slots=True)
class UltimateFlashed(Event):
    """The flash and the swarm, just before the bolts."""


@dataclass(frozen=True, slots=True)
class UltimateStruck(Event):
    victims: tuple[Point, ...]


# Enemies


@dataclass(frozen=True, slots=True)
class EnemyAppeared(Event):
    enemy_id: int
    breed: str
    boss: bool
    door: int


@dataclass(frozen=True, slots=True)
class EnemyReleased(Event):
    enemy_id: int
    breed: str
    boss: bool


@dataclass(frozen=True, slots=True)
class EnemyHit(Event):
    """A wound, fatal or not. `EnemyKilled` follows a fatal one on the same tick."""

    enemy_id: int
    x: float
    y: float
    direction_x: float  # Away from the blow.
    direction_y: float
    damage: int
    boss: bool


@dataclass(frozen=True, slots=True)
class EnemyKilled(Event):
    enemy_id: int
    breed: str
    weapon: str | None
    x: float
    y: float
    boss: bool
    streak: int  # Kills in the last 900 ms, this one included.


@dataclass(frozen=True, slots=True)
class SwingStarted(Event):
    enemy_id: int
    weapon: str


@dataclass(frozen=True, slots=True)
class AimLocked(Event):
    enemy_id: int
    x: float
    y: float


@dataclass(frozen=True, slots=True)
class ShotThrown(Event):
    shot_id: int
    enemy_id: int
    missile: Missile


@dataclass(frozen=True, slots=True)
class ShotEnded(Event):
    """A bulb burst, or a cross fell."""

    shot_id: int
    missile: Missile
    x: float
    y: float
    hit: bool


@dataclass(frozen=True, slots=True)
class WardWarned(Event):
    enemy_id: int


@dataclass(frozen=True, slots=True)
class WardSwept(Event):
    """The ward's edge has started to grow."""

    enemy_id: int
    x: float
    y: float


# Blood


@dataclass(frozen=True, slots=True)
class BloodDrawn(Event):
    """A bloodlet left the floor for the blood bar."""

    bloodlet_id: int
    x: float
    y: float


@dataclass(frozen=True, slots=True)
class BloodDrunk(Event):
    """A bloodlet reached the bar, and some or all of it went into this vessel."""

    vessel: Vessel
    drops: int = 1


@dataclass(frozen=True, slots=True)
class WrathFilled(Event):
    pass
