"""The state that Blood Moon adds to a run."""

from collections import Counter
from dataclasses import dataclass, field, replace
from math import pi, radians
from typing import Any, ClassVar

from rules.arena.content import Difficulty
from rules.arena.entities import Enemy
from rules.arena.run import Run
from rules.arena.units import Amount
from rules.core import UNSAVED, Dice, round_half_up, saved
from rules.modes.blood_moon.content import BloodMoonContent, Wave
from rules.modes.blood_moon.entities import (
    CrowdMember,
    Flock,
    Gift,
    Mist,
    Recruit,
    RiteProgress,
    Sunspot,
)
from rules.modes.blood_moon.relics import BloodMoonVampire, Build, Relic, Stat
from rules.modes.blood_moon.tuning import BloodMoonTuning


@dataclass(kw_only=True)
class BloodMoonState(Run):
    mode: ClassVar[str] = "blood-moon"

    content: BloodMoonContent = field(metadata=UNSAVED, repr=False)
    tuning: BloodMoonTuning = field(metadata=UNSAVED, repr=False, init=False)
    vampire: BloodMoonVampire = field(metadata=UNSAVED, repr=False, init=False)
    waves: dict[int, list[Wave]] = field(metadata=UNSAVED, repr=False, init=False)
    build: Build = field(metadata=UNSAVED, repr=False, init=False)

    difficulty: Difficulty = field()
    daily: bool = False
    victorious: bool = False

    crowd: list[CrowdMember] = field(default_factory=list)  # `enemies` holds the bosses alone.
    queue: list[Recruit] = field(default_factory=list)
    crossbows_levelled: bool = False
    rites: RiteProgress = field(default_factory=RiteProgress, metadata=saved(name="inquisition"))
    sunspots: list[Sunspot] = field(default_factory=list)
    peak_crowd: Amount = 0

    relics: list[Relic] = field(default_factory=list)  # In the order taken, once for each rank.
    gifts: list[Gift] = field(default_factory=list)
    gifts_due: Amount = 0
    might: Amount = 0
    might_blood: Amount = field(default=0, metadata=saved(name="feast"))  # Toward the next level.
    mending: float = 0.0  # The part of a point of health that he has drunk toward.
    flocks: list[Flock] = field(default_factory=list)
    mists: list[Mist] = field(default_factory=list)
    bites: Amount = 0
    dashed_at: Amount = 0
    drunk_since_trigger: Amount = field(default=0, metadata=saved(name="drum_blood"))
    lives_spent: Amount = 0
    gift_dice: Dice
    relic_dice: Dice

    def __post_init__(self) -> None:
        super().__post_init__()
        self.plan_waves()
        self.refresh_powers()

    def plan_waves(self) -> None:
        # A fast night is the start of a whole one, with no earlier end to its waves.
        self.waves = self.content.waves(self.content.plan(self.night), self.room_key)

    def refresh_powers(self) -> None:
        """Work out again all that follows from the vampire, his relics and his Might."""
        ranks, rows = Counter(relic.key for relic in self.relics), self.content.relics
        held = [(row, ranks[key]) for key, row in rows.items() if key in ranks]
        self.build = build = Build([(self.vampire, 1), *held])
        base, stats, factor = self.vampire.powers, build.stats, build.factor
        more_hp = round_half_up(stats[Stat.MAX_HP]) + self.tuning.might.hp * self.might
        self.powers = replace(
            base,
            max_hp=max(1, base.max_hp + more_hp),
            speed=base.speed * factor(Stat.SPEED),
            strike_damage=self.empowered(base.strike_damage * factor(Stat.BITE_DAMAGE)),
            strike_reach=base.strike_reach * factor(Stat.BITE_REACH),
            strike_arc=min(pi, base.strike_arc + radians(stats[Stat.BITE_ARC] / 2)),
            strike_cooldown=max(1, round_half_up(base.strike_cooldown / factor(Stat.BITE_RATE))),
            dash_cooldown=max(1, round_half_up(base.dash_cooldown / factor(Stat.DASH_RATE))),
            magnet=base.magnet * factor(Stat.MAGNET),
        )

    def grow(self) -> None:
        """After a relic or a level of Might: his health follows his full health."""
        before = self.powers.max_hp
        self.refresh_powers()
        self.count.hp = max(1, self.count.hp + self.powers.max_hp - before)

    @property
    def might_blood_needed(self) -> int:
        return self.tuning.might.needed + self.tuning.might.more_each_level * self.might

    def rank_of(self, relic: Relic) -> int:
        return self.relics.count(relic)

    def empowered(self, damage: float) -> int:
        """His damage, with his Might."""
        return round_half_up(damage * (1 + self.tuning.might.damage * self.might))

    def everyone(self) -> list[Enemy]:
        return [*self.enemies, *self.crowd]

    def enemy_lists(self) -> tuple[list[Any], ...]:
        return self.enemies, self.crowd
