"""The shapes of the content that a run is handed. The rows are in `rules.content`.

Distances are pixels, speeds are pixels a second, and times are ticks.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from enum import StrEnum

from rules.core import Keyed

FRAME = 64  # The side of a figure's frame before its scale, from which reach is measured.


@dataclass(frozen=True, slots=True)
class Weapon(Keyed):
    hunter_range: float
    boss_range: float
    period: int  # From the start of one swing to the start of the next.
    hit_delay: int  # From the start of a swing to its blow.
    motion: int  # The weapon takes this long to go out, and as long to come back.


class Missile(StrEnum):
    BULB = "bulb"
    CROSS = "cross"
    BOLT = "bolt"  # A crossbow's, which flies like a cross.


@dataclass(frozen=True, slots=True)
class Volley:
    missile: Missile
    angles: tuple[float, ...]  # One shot at each, in radians off the line to the crosshair.
    gap: int  # Between shots.
    damage: int


@dataclass(frozen=True, slots=True)
class Breed(Keyed):
    """One kind of enemy. It throws if it has a volley, and otherwise swings a weapon."""

    name: str
    hp: int
    speed: float
    damage: int  # Of a touch, a blow or a ward.
    scale: float
    radius: float  # Of the hit circle...
    drop: float  # ...which hangs this far below the figure's centre.
    boss: bool = False
    weapons: tuple[Weapon, ...] = ()
    volley: Volley | None = None
    wards: bool = False
    steadfast: bool = False  # A hit shoves him but does not spoil his attack.


@dataclass(frozen=True, slots=True)
class Powers:
    """What the Count can do."""

    max_hp: int
    speed: float
    radius: float
    drop: float
    mercy: int  # Invulnerable for this long after a hit.
    strike_damage: int
    strike_reach: float  # Half the target's frame is added to it.
    strike_arc: float  # Radians either side of the aim.
    strike_cooldown: int
    knockback: float  # The speed at which a survivor starts to fly back.
    dash_speed: float
    dash_length: int
    dash_mercy: int
    dash_cooldown: int
    magnet: float
    wrath_per_drop: float


@dataclass(frozen=True, slots=True)
class NightPlan:
    night: int
    blood_quota: int
    spawn_interval_ms: int
    alive_cap: int
    thrower_cap: int
    priests: int
    captains: int
    hunter_drops: tuple[float, float]  # Low and high.
    captain_drops: int
    priest_drops: int
    moon_lit_fraction: float


@dataclass(frozen=True, slots=True)
class Content:
    powers: Powers
    breeds: Mapping[str, Breed]
    weapons: Mapping[str, Weapon]
    plan: Callable[[int], NightPlan]
    night_length: int
    fast_night_length: int
