"""What Blood Moon's `tuning.toml` adds to that of every night mode."""

from dataclasses import dataclass
from typing import Annotated

from rules.arena.tuning import Tuning
from rules.arena.units import Amount, Coordinate, Factor, Period, Pixels, Positive, Share, Speed
from rules.core import Between
from rules.core.tables import Duration


@dataclass(frozen=True, slots=True)
class Crowd:
    body: Pixels
    drop: Coordinate
    spacing: Annotated[float, Between(16, 200)]
    inertia: Share
    arm_length: Pixels
    rally: Factor
    hurry: Factor
    slowest_hurry: Speed
    fade: Period


@dataclass(frozen=True, slots=True)
class Waves:
    quiet_end: Duration
    abreast: Positive
    file_width: Pixels
    jostle: Pixels
    most_queued: Positive
    muster: Period
    wall_width: Pixels
    line_width: Pixels
    rank_margin: Pixels
    ring_margin: Pixels
    spare_room: Amount


@dataclass(frozen=True, slots=True)
class Crossbows:
    period: Period
    warning: Period
    lane_length: Pixels


@dataclass(frozen=True, slots=True)
class Sunspots:
    warning: Period
    radius: Pixels
    damage: Amount


@dataclass(frozen=True, slots=True)
class Dawn:
    length: Period
    crossed_at: Annotated[float, Between(0.01, 1)]
    half_widths: tuple[Pixels, Pixels]
    scorch_every: Period
    scorch: Share
    worth: Factor


@dataclass(frozen=True, slots=True)
class Might:
    needed: Positive
    more_each_level: Amount
    damage: Factor
    hp: Amount
    wrath_a_meter: Factor
    health_a_meter: Factor


@dataclass(frozen=True, slots=True)
class Gifts:
    spots: Annotated[tuple[tuple[Coordinate, Coordinate], ...], Between(1, 8)]
    reach: Pixels
    taking: Period
    wall_margin: Pixels
    school_weight: Positive
    kinship: Amount
    most_kinship: Amount


@dataclass(frozen=True, slots=True)
class Bats:
    cost: Annotated[float, Between(1, 100)]
    bats: Amount
    stay: Period
    most_flocks: Amount
    throw: Pixels
    wall_margin: Pixels
    speed: Speed
    lure: Pixels
    nip_every: Period
    nip_radius: Pixels
    nip_damage: Amount
    most_nips: Annotated[int, Between(1, 1000)]
    familiar_range: Pixels
    familiar_share: Share
    perch: Coordinate


@dataclass(frozen=True, slots=True)
class Relics:
    ambush_window: Duration
    drinks_a_meter: Positive
    revival_health: Share
    revival_mercy: Duration


@dataclass(frozen=True, slots=True)
class BloodMoonTuning(Tuning):
    last_night: Positive
    victory: Duration
    crowd: Crowd
    waves: Waves
    crossbows: Crossbows
    sunspots: Sunspots
    dawn: Dawn
    might: Might
    gifts: Gifts
    bats: Bats
    relics: Relics
