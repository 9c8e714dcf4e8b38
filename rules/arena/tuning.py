"""The shape of `tuning.toml`, in which each number has its unit and its reason."""

from rules.arena.formula import Formula
from rules.arena.units import Factor, Period, Pixels, Positive, Share, Speed
from rules.core import require
from rules.core.frozen import Frozen
from rules.core.tables import Duration


class Nights(Frozen, kw_only=True):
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


class Strike(Frozen):
    buffer: Duration
    pose: Duration
    shove: Period
    boss_shove: Share
    streak: Duration


class Ultimate(Frozen):
    flash: Period
    bolts: Period
    length: Period

    def check(self) -> None:
        require(self.flash < self.bolts < self.length, "bolts_ms", "it is not between the others")


class Blood(Frozen):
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


class Doors(Frozen):
    stand: Duration
    fade: Period
    release_within: Pixels
    safe_distance: Pixels


class Walking(Frozen):
    clearance: Pixels
    corner_reached: Pixels
    patience: Duration
    pass_through: Duration
    solid_again: Duration


class Shots(Frozen):
    bulb_speed: Speed
    bulb_radius: Pixels
    bulb_splash: Pixels
    shortest_lob: Period
    cross_speed: Speed
    cross_radius: Pixels
    cross_flight: Period
    cross_overshoot: Pixels


class Tuning(Frozen):
    nights: Nights
    strike: Strike
    ultimate: Ultimate
    blood: Blood
    doors: Doors
    walking: Walking
    shots: Shots
