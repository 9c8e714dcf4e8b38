"""What happened on a tick. Events hold ids and values, never live objects."""

from enum import StrEnum

from rules.arena.breeds import Missile
from rules.core.frozen import Frozen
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


class Event(Frozen):
    pass


# The night


class PhaseChanged(Event):
    """Sent for every phase, the first rise included."""

    phase: Phase
    night: int


class LidOpened(Event):
    pass


class LidShut(Event):
    pass


class SecondPassed(Event):
    seconds_left: int


class PanicStarted(Event):
    pass


class CoffinRefused(Event):
    """He touched the dark coffin. It wants blood, or else these bosses dead."""

    blood_missing: int
    bosses: tuple[str, ...]


class Transfer(Frozen):
    """The overnight transfer of the night's blood to health, and then to Wrath."""

    pool: int
    hp_before: int
    hp_after: int
    wrath_before: float
    wrath_after: float


class NightSurvived(Event):
    """He touched the lit coffin at (x, y). The run already holds the transfer's result."""

    night: int
    transfer: Transfer
    x: float
    y: float
    as_bat: bool


class CountDied(Event):
    outcome: Outcome


class RunEnded(Event):
    """The last event of a run: time for the debrief."""

    outcome: Outcome


# The Count


class Struck(Event):
    """An accepted strike, hit or miss."""

    x: float
    y: float
    aim_x: float
    aim_y: float
    hits: int


class Dashed(Event):
    x: float
    y: float
    direction_x: float
    direction_y: float


class DashEnded(Event):
    x: float
    y: float


class CountHurt(Event):
    damage: int
    hp: int
    cause: str  # "touch", "bulb", "cross", "ward", or a weapon's key.


class UltimateCast(Event):
    x: float
    y: float


class UltimateFlashed(Event):
    """The flash and the swarm, just before the bolts."""


class UltimateStruck(Event):
    victims: tuple[Point, ...]


# Enemies


class EnemyAppeared(Event):
    enemy_id: int
    breed: str
    boss: bool
    door: int


class EnemyReleased(Event):
    enemy_id: int
    breed: str
    boss: bool


class EnemyHit(Event):
    """A wound, fatal or not. `EnemyKilled` follows a fatal one on the same tick."""

    enemy_id: int
    x: float
    y: float
    direction_x: float  # Away from the blow.
    direction_y: float
    damage: int
    boss: bool


class EnemyKilled(Event):
    enemy_id: int
    breed: str
    weapon: str | None
    x: float
    y: float
    boss: bool
    streak: int  # Kills in the last 900 ms, this one included.


class SwingStarted(Event):
    enemy_id: int
    weapon: str


class AimLocked(Event):
    enemy_id: int
    x: float
    y: float


class ShotThrown(Event):
    shot_id: int
    enemy_id: int
    missile: Missile


class ShotEnded(Event):
    """A bulb burst, or a cross fell."""

    shot_id: int
    missile: Missile
    x: float
    y: float
    hit: bool


class WardWarned(Event):
    enemy_id: int


class WardSwept(Event):
    """The ward's edge has started to grow."""

    enemy_id: int
    x: float
    y: float


# Blood


class BloodDrawn(Event):
    """A bloodlet left the floor for the blood bar."""

    bloodlet_id: int
    x: float
    y: float


class BloodDrunk(Event):
    """A bloodlet reached the bar, and some or all of it went into this vessel."""

    vessel: Vessel
    drops: int = 1


class WrathFilled(Event):
    pass
