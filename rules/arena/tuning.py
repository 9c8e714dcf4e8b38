"""The shape of `tuning.toml`, in which each number has its unit and its reason."""

from dataclasses import dataclass

from rules.arena.formula import Formula
from rules.arena.units import Factor, Period, Pixels, Positive, Share, Speed
from rules.core import require
from rules.core.tables import Duration


@dataclass(frozen=True, slots=True, kw_only=True)
class Nights:
    size: Formula = "0"
    quota: Formula
    length_ms: Formula
    alive_cap: Formula
    thrower_cap: Formula
    spawn_interval_ms: Formula = "0"
    health: Formula = "1"
    damage: Formula = "1"
    boss_damage: Formula = "1"
    rest: Formula
    fast_saves: Duration
    panic_seconds: Positive
    hint_pause: Duration


@dataclass(frozen=True, slots=True)
class Strike:
    buffer: Duration
    pose: Duration
    shove: Period
    boss_shove: Share
    streak: Duration


@dataclass(frozen=True, slots=True)
class Ultimate:
    flash: Period
    bolts: Period
    length: Period

    def check(self) -> None:
        require(self.flash < self.bolts < self.length, "bolts_ms", "it is not between the others")


@dataclass(frozen=True, slots=True)
class Blood:
    scatter: Period
    flight: Period
    jitter: Factor
    nearest_fall: Pixels
    farthest_fall: Pixels
    farthest_boss_fall: Pixels
    wall_margin: Pixels
    bloodlets: Positive
    boss_bloodlets: Positive
    most_loose: Positive
    most_worth: Positive


@dataclass(frozen=True, slots=True)
class Doors:
    stand: Duration
    fade: Period
    release_within: Pixels
    safe_distance: Pixels


@dataclass(frozen=True, slots=True)
class Walking:
    clearance: Pixels
    corner_reached: Pixels
    patience: Duration
    pass_through: Duration
    solid_again: Duration


@dataclass(frozen=True, slots=True)
class Shots:
    bulb_speed: Speed
    bulb_radius: Pixels
    bulb_splash: Pixels
    shortest_lob: Period
    cross_speed: Speed
    cross_radius: Pixels
    cross_flight: Period
    cross_overshoot: Pixels


@dataclass(frozen=True, slots=True)
class Tuning:
    nights: Nights
    strike: Strike
    ultimate: Ultimate
    blood: Blood
    doors: Doors
    walking: Walking
    shots: Shots
