"""The shape of a relic: stats that it raises, and effects that it hangs on triggers.

A vampire's own rule is written in the same way. `effects.py` carries the effects out.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property
from typing import Annotated

from rules.arena.content import Vampire
from rules.arena.units import Amount, Period, Pixels, Positive, Share
from rules.core import Between, Keyed, require
from rules.core.tables import Words


class Stat(StrEnum):
    """Each adds up over all that he holds. One that is not marked is a share: 0.5 is +50%."""

    MAX_HP = "max_hp"  # Points.
    SPEED = "speed"
    BITE_DAMAGE = "bite_damage"
    BITE_REACH = "bite_reach"
    BITE_ARC = "bite_arc"  # Degrees, both sides together.
    BITE_RATE = "bite_rate"
    PIERCE = "pierce"  # Of a bite's damage to bosses. Any at all goes through shields.
    AMBUSH = "ambush"  # Of the damage of a bite soon after a dash.
    DASH_RATE = "dash_rate"
    BATS = "bats"  # In each summon.
    BAT_DAMAGE = "bat_damage"
    SUMMON_RATE = "summon_rate"
    FAMILIARS = "familiars"  # Bats that never leave.
    WRATH = "wrath"
    MAGNET = "magnet"
    LEECH = "leech"  # Of the healing that blood gives past the quota, given before it too.
    SHADE = "shade"  # Of the time that sunlight takes to burn him.
    DAWN_BLOOD = "dawn_blood"  # Added to a drop's worth at dawn.
    LIVES = "lives"


class Trigger(StrEnum):
    """When an effect happens, and where: at the Count, unless it is marked."""

    BITE = "bite"
    DASHING = "dashing"
    DASH_END = "dash_end"
    TIME = "time"
    FLOCK = "flock"  # At each flock.
    MIST = "mist"  # At each patch of mist.
    KILL = "kill"  # At the corpse.
    DRINK = "drink"
    HURT = "hurt"
    MERCY = "mercy"  # Edition 1's guess at a wound: his mercy has all but one tick to run.
    REVIVAL = "revival"


class Verb(StrEnum):
    """What an effect does. Its `amount` is what each rank adds."""

    BLAST = "blast"  # `amount` damage within `radius`.
    LIGHTNING = "lightning"  # `damage` to each of `amount` enemies within `radius`.
    MIST = "mist"  # Leave a patch that `lasts`.
    HASTEN_DASH = "hasten_dash"  # By `amount` milliseconds, unless he is in a dash's mercy.
    GATHER = "gather"  # Draw in the blood within `amount` pixels.


_NEEDS = {Verb.BLAST: ("amount", "radius"), Verb.LIGHTNING: ("amount", "damage", "radius")}
_TIMED = (Trigger.DASHING, Trigger.TIME, Trigger.FLOCK, Trigger.MIST)


@dataclass(frozen=True, slots=True)
class Effect:
    on: Trigger
    do: Verb
    every: Period = 1  # For a trigger that lasts.
    nth: Positive = 1  # For bites.
    chance: Share = 1.0
    at_most: Positive = 1000  # Times in one tick, which keeps a massacre within a frame's budget.
    amount: Annotated[float, Between(0, 100_000)] = 0
    damage: Amount = 0
    radius: Pixels = 0
    lasts: Period = 1
    as_bite: bool = False  # It grows with the bite's damage, and its radius starts at the reach.
    look: Words = ""  # What the scenes show for a blast. Without one it is quiet.

    def check(self) -> None:
        for name in _NEEDS.get(self.do, () if self.do is Verb.MIST else ("amount",)):
            require(getattr(self, name), name, f"it is missing, and {self.do} needs it")
        timed = self.on in _TIMED
        require(timed == (self.every > 1), "every_ms", f"it goes with {', '.join(_TIMED)}")
        require(self.nth == 1 or self.on is Trigger.BITE, "nth", "it goes only with bite")
        breeds = self.do is Verb.MIST and self.on is Trigger.MIST
        require(not breeds, "on", "mist that leaves mist would never end")


Stats = Mapping[Stat, Annotated[float, Between(-1000, 1000)]]


class School(StrEnum):
    """Relics of one school strengthen each other, and those held draw more of their kind."""

    FANG = "fang"
    WING = "wing"
    SWARM = "swarm"
    STORM = "storm"
    CRYPT = "crypt"  # Useful to any build.


@dataclass(frozen=True, slots=True, eq=False)
class Relic(Keyed):
    name: Words
    school: School
    stats: Stats = field(default_factory=dict)
    effects: tuple[Effect, ...] = ()
    ranks: Annotated[int, Between(1, 20)] = 3  # How many times it can be taken.
    icon: Words = ""  # Its key, unless given.

    def __post_init__(self) -> None:
        object.__setattr__(self, "icon", self.icon or self.key)

    def check(self) -> None:
        require(self.stats or self.effects, "effects", "it has neither stats nor effects")


@dataclass(frozen=True, slots=True)
class BloodMoonVampire(Vampire):
    stats: Stats = field(default_factory=dict)
    effects: tuple[Effect, ...] = ()


class Build:
    """All that he holds, added up. Effects that share a trigger keep the order of their rows."""

    def __init__(self, held: Iterable[tuple[Relic | BloodMoonVampire, int]]) -> None:
        self.stats = dict.fromkeys(Stat, 0.0)
        self.effects: dict[Trigger, list[tuple[Effect, int]]] = {each: [] for each in Trigger}
        for row, rank in held:
            for stat, amount in row.stats.items():
                self.stats[stat] += amount * rank
            for effect in row.effects:
                self.effects[effect.on].append((effect, rank))

    def factor(self, stat: Stat) -> float:
        """What a share multiplies by. No curse takes it below a tenth."""
        return max(0.1, 1 + self.stats[stat])

    @cached_property
    def mist_length(self) -> int:
        """How long his longest mist lasts."""
        return max((e.lasts for each in self.effects.values() for e, _ in each), default=1)

    @cached_property
    def aura_radius(self) -> float:
        """How far the quiet damage that pulses around him reaches, or 0."""
        timed = (effect for effect, _ in self.effects[Trigger.TIME])
        return max((e.radius for e in timed if e.do is Verb.BLAST and not e.look), default=0)
