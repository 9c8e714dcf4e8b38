"""The shape of a relic: stats that it raises, and effects that it hangs on triggers.

Evolutions, school bonuses, omens and a vampire's own rule are written in the same way. `build.py`
adds them up, and `effects.py` carries the effects out.
"""

from collections.abc import Mapping
from dataclasses import field
from enum import StrEnum
from typing import Annotated

from rules.arena.content import Vampire
from rules.arena.formula import Formula
from rules.arena.units import Amount, Period, Pixels, Positive, Share
from rules.core import Between, require
from rules.core.frozen import Frozen, Row
from rules.core.tables import Angle, KeyOf, Words
from rules.modes.blood_moon.kinds import HazardKind, SpiritKind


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
    DAMAGE = "damage"  # Of all that he does.
    DAWN_DAMAGE = "dawn_damage"
    MIGHT = "might"  # Of the damage that each level adds.
    AREA = "area"  # Of the radius of each effect and spirit.
    HASTE = "haste"  # Of the rate of effects that go by time.
    SPIRITS = "spirits"  # In each conjuring.
    DASH_LENGTH = "dash_length"
    REST = "rest"  # Of the healing of a day's sleep.
    PURSE = "purse"  # Of the blood that he keeps to spend.
    PRICES = "prices"
    # The hunters' side.
    HUNTER_NUMBERS = "hunter_numbers"
    HUNTER_HEALTH = "hunter_health"
    HUNTER_DAMAGE = "hunter_damage"
    HUNTER_SPEED = "hunter_speed"  # Of the crowd.
    QUOTA = "quota"
    DAWN_LENGTH = "dawn_length"


class Trigger(StrEnum):
    """When an effect happens, and where: at the Count, unless it is marked."""

    BITE = "bite"
    DASH = "dash"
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
    BEAM = "beam"  # `amount` damage along a strip, `radius` long and `width` either side.
    SWEEP = "sweep"  # `amount` damage in a wedge, of `radius` and `arc` either side.
    CONJURE = "conjure"  # `amount` of a `spirit`, each touch of which does `damage`.
    HAZARD = "hazard"  # Lay `amount` of a `hazard` within `radius`.


class Aim(StrEnum):
    """Which way a beam, a sweep or a spirit goes."""

    AHEAD = "ahead"  # Where he faces, or dashes.
    BEHIND = "behind"
    NEAREST = "nearest"  # At the nearest enemy.
    TURNING = "turning"  # Further round each time, by `turn`.


_NEEDS = {
    Verb.BLAST: ("amount", "radius"),
    Verb.LIGHTNING: ("amount", "damage", "radius"),
    Verb.BEAM: ("amount", "radius", "width", "look"),
    Verb.SWEEP: ("amount", "radius", "arc", "look"),
    Verb.CONJURE: ("amount", "damage", "spirit"),
    Verb.HAZARD: ("amount", "hazard"),
}
_TIMED = (Trigger.DASHING, Trigger.TIME, Trigger.FLOCK, Trigger.MIST)


class Effect(Frozen):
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
    as_bite: bool = False  # It grows with his strike, and a blast's radius starts at its reach.
    look: Words = ""  # What the scenes show for a blast. Without one it is quiet.
    count: Annotated[int, Between(1, 32)] = 1  # Of blasts, chains or beams, whatever the rank.
    on_hunters_within: Pixels = 0  # Each blast or spirit falls on a hunter, picked by the dice.
    aim: Aim = Aim.AHEAD
    fan: Angle = 0  # Between two beams or spirits. At 0 they share the whole circle.
    turn: Angle = 0
    width: Pixels = 0
    arc: Angle = 0
    spirit: SpiritKind | None = None
    hazard: HazardKind | None = None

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


class Rarity(StrEnum):
    COMMON = "common"
    RARE = "rare"
    FABLED = "fabled"
    CURSED = "cursed"  # Strong, at a cost. No boss drops one.


class Charm(Row, eq=False, kw_only=True):
    """Anything with a name and an icon that changes his powers."""

    name: Words
    school: School | None = None
    stats: Stats = field(default_factory=dict)
    effects: tuple[Effect, ...] = ()
    icon: Words = ""  # Its key, unless given.

    def __post_init__(self) -> None:
        object.__setattr__(self, "icon", self.icon or self.key)

    def check(self) -> None:
        require(self.stats or self.effects, "effects", "it has neither stats nor effects")


class Relic(Charm, eq=False, kw_only=True):
    school: School = field()
    ranks: Annotated[int, Between(1, 20)] = 3  # How many times it can be taken.
    rarity: Rarity = Rarity.COMMON


class Evolution(Charm, eq=False, kw_only=True):
    """His, beside its two parts, from the moment that he holds both at these ranks."""

    school: School = field()
    parts: Annotated[Mapping[Annotated[str, KeyOf("Relic")], Positive], Between(2, 2)]


class Bonus(Charm, eq=False, kw_only=True):
    """His while he holds this many different relics of the school."""

    school: School = field()
    relics: Positive


class Reward(Frozen):
    """What an omen pays as he takes it."""

    stats: Stats = field(default_factory=dict)  # For the rest of the run.
    gifts: Annotated[int, Between(0, 5)] = 0
    might: Annotated[int, Between(0, 100)] = 0


class Omen(Charm, eq=False, kw_only=True):
    """A danger for one night: its stats and effects, its bosses, and the waves that name it."""

    reward: Reward
    text: Words = ""  # Tells of whatever is not a stat.
    spawns: Annotated[tuple[Annotated[str, KeyOf("Spawn")], ...], Between(0, 8)] = ()
    when: Formula = "1"  # It is not offered on a night when this is 0.

    def check(self) -> None:
        require(self.stats or self.text, "text", "with no stats, nothing else tells of its danger")


class BloodMoonVampire(Vampire):
    stats: Stats = field(default_factory=dict)
    effects: tuple[Effect, ...] = ()
    strike: Words = "bite"  # What the scenes show for these two.
    dash: Words = "bat"
