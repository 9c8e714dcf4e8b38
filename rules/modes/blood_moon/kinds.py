"""The shapes of Blood Moon's content. Its rows are in `rules.content`."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, fields
from enum import StrEnum

from rules.arena.kinds import Content
from rules.core import Keyed


@dataclass(frozen=True, slots=True)
class Boons:
    """What relics grant. Every field adds up over the relics held; a share of 0.5 is +50%."""

    reach: float = 0  # Pixels.
    bite: float = 0  # Share of the bite's damage.
    arc: float = 0  # Radians either side.
    frenzy: float = 0  # Share of bites a second.
    echo: float = 0  # Damage all round him on every third bite.
    pierce: float = 0  # Share of the bite's damage to bosses; any at all goes through shields.
    razor: float = 0  # Damage to those he dashes through.
    mist: float = 0  # Damage a pulse in a dash's wake.
    toll: float = 0  # Damage where a dash ends.
    dash_haste: float = 0  # Share of dashes a second.
    tailwind: float = 0  # Ticks off the dash's cooldown for a kill.
    ambush: float = 0  # Share of the damage of a bite soon after a dash.
    bats: float = 0  # More bats in a summon.
    bat_bite: float = 0  # Share of each bat's damage.
    thrift: float = 0  # Share of summons for the same Wrath.
    familiars: float = 0  # Bats that never leave.
    powder: float = 0  # Damage of each flock's blasts.
    bat_thirst: float = 0  # Pixels within which a flock gathers blood.
    halo: float = 0  # Damage a pulse around him.
    storm: float = 0  # Enemies that each stroke of lightning leaps to.
    boil: float = 0  # Damage of a bursting corpse.
    thorns: float = 0  # Damage around him when he is hurt.
    wrath: float = 0  # Share of the Wrath in each drop.
    drum: float = 0  # Damage of the beat that drinking sets off.
    magnet: float = 0  # Pixels.
    max_hp: float = 0
    shade: float = 0  # Share of the time that sunlight takes to burn him.
    dawn_blood: float = 0  # Added to a drop's worth at dawn.
    lives: float = 0
    speed: float = 0  # Share.
    leech: float = 0  # Health for each drop that goes into the meter, as a share of overflow's.

    @classmethod
    def total(cls, parts: Iterable["Boons"]) -> "Boons":
        totals = dict.fromkeys((each.name for each in fields(cls)), 0.0)
        for part in parts:
            for name in totals:
                totals[name] += getattr(part, name)
        return cls(**totals)


class School(StrEnum):
    """Relics of one school strengthen each other, and those held draw more of their kind."""

    FANG = "fang"
    WING = "wing"
    SWARM = "swarm"
    STORM = "storm"
    CRYPT = "crypt"  # Useful to any build.


@dataclass(frozen=True, slots=True)
class Relic(Keyed):
    name: str
    school: School
    text: str
    boons: Boons
    ranks: int = 3  # How many times it can be taken.


@dataclass(frozen=True, slots=True)
class Difficulty(Keyed):
    name: str
    text: str
    numbers: float  # Each of these multiplies the hunters'.
    health: float
    damage: float


class Formation(StrEnum):
    STREAM = "stream"  # A column from one door.
    PINCER = "pincer"  # From both sides at once.
    FLOOD = "flood"  # From every door.
    RING = "ring"  # They line the walls, wait for each other, and close.
    WALL = "wall"  # Shields abreast, marching the length of the hall.
    LINE = "line"  # Crossbows abreast, holding one end of it.


@dataclass(frozen=True, slots=True)
class Wave:
    tick: int  # Of the night's clock.
    formation: Formation
    ranks: tuple[tuple[str, int], ...]  # Breeds, and how many of each.


@dataclass(frozen=True, slots=True)
class HordeNight:
    waves: tuple[Wave, ...]
    health: float  # Multiplies every enemy's.
    damage: float  # Multiplies the crowd's.
    length: int
    finale: bool


@dataclass(frozen=True, slots=True)
class HordeContent(Content):
    horde: Callable[[int], HordeNight]
    relics: Mapping[str, Relic]
    difficulties: Mapping[str, Difficulty]
    worth: Mapping[str, int]  # Blood in a hunter of each breed.
    last_night: int
