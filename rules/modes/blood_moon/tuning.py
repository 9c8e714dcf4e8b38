"""What Blood Moon's `tuning.toml` adds to that of every night mode."""

from collections.abc import Mapping
from dataclasses import field
from enum import StrEnum
from typing import Annotated

from rules.arena.formula import Formula
from rules.arena.tuning import Tuning
from rules.arena.units import Amount, Coordinate, Factor, Period, Pixels, Positive, Share, Speed
from rules.core import Between
from rules.core.frozen import Frozen
from rules.core.tables import Duration
from rules.modes.blood_moon.relics import Rarity

_Spot = tuple[Coordinate, Coordinate]  # From where he lands.


class Crowd(Frozen):
    body: Pixels
    drop: Coordinate
    spacing: Annotated[float, Between(16, 200)]
    inertia: Share
    arm_length: Pixels
    rally: Factor
    hurry: Factor
    slowest_hurry: Speed
    fade: Period
    chill: Share = 1


class Waves(Frozen):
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
    wall_stagger: Pixels = 0


class Crossbows(Frozen):
    period: Period
    warning: Period
    lane_length: Pixels


class Sunspots(Frozen):
    warning: Period
    radius: Pixels
    damage: Amount


class Dawn(Frozen):
    length: Period
    crossed_at: Annotated[float, Between(0.01, 1)]
    half_widths: tuple[Pixels, Pixels]
    scorch_every: Period
    scorch: Share
    worth: Factor


class Might(Frozen):
    needed: Positive
    more_each_level: Amount
    damage: Factor
    hp: Amount
    wrath_a_meter: Factor
    health_a_meter: Factor


class Gifts(Frozen):
    spots: Annotated[tuple[_Spot, ...], Between(1, 8)]
    reach: Pixels
    taking: Period
    wall_margin: Pixels
    school_weight: Positive
    kinship: Amount
    most_kinship: Amount
    upgrade: Amount = 0
    partner: Amount = 0
    rarity: Mapping[Rarity, Positive] = field(default_factory=dict)
    schools_differ: bool = True


class Service(StrEnum):
    """What an altar sells."""

    MORE = "more"
    REROLL = "reroll"
    BANISH = "banish"
    HEAL = "heal"


class Tariff(Frozen):
    spot: _Spot
    price: Formula
    dearer: Factor


class Dusk(Frozen):
    omen_spots: Annotated[tuple[_Spot, ...], Between(0, 4)] = ()
    healing: Share = 0
    altars: Mapping[Service, Tariff] = field(default_factory=dict)


class Coffin(Frozen):
    wait: Duration = 0
    no_wait: Duration = 0


class Bats(Frozen):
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


class Relics(Frozen):
    ambush_window: Duration
    drinks_a_meter: Positive
    revival_health: Share
    revival_mercy: Duration
    plain_strike: Positive = 25
    least_exposure: Duration = 0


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
    dusk: Dusk = Dusk()
    coffin: Coffin = Coffin()
