"""The state that Blood Moon adds to a run."""

from dataclasses import dataclass, field, replace
from math import pi, radians
from typing import Annotated, Any, ClassVar

from rules.arena.content import MOST_OF_A_SPAWN, Difficulty, Powers
from rules.arena.entities import Enemy
from rules.arena.formula import value_of, whole
from rules.arena.run import Run
from rules.arena.units import Amount, Ticks
from rules.core import UNSAVED, Between, Dice, round_half_up, saved
from rules.modes.blood_moon.build import Build
from rules.modes.blood_moon.content import BloodMoonContent, Wave
from rules.modes.blood_moon.entities import (
    SINCE_2,
    Altar,
    CrowdMember,
    Flock,
    Gift,
    Hazard,
    Mist,
    Portent,
    Recruit,
    RiteProgress,
    Spirit,
    Stand,
)
from rules.modes.blood_moon.ladder import Hardship
from rules.modes.blood_moon.relics import BloodMoonVampire, Bonus, Evolution, Omen, Relic, Stat
from rules.modes.blood_moon.tuning import BloodMoonTuning
from rules.runs.progression import MAX_ASCENSION, behind


@dataclass(kw_only=True)
class BloodMoonState(Run):
    mode: ClassVar[str] = "blood-moon"

    content: BloodMoonContent = field(metadata=UNSAVED, repr=False)
    tuning: BloodMoonTuning = field(metadata=UNSAVED, repr=False, init=False)
    vampire: BloodMoonVampire = field(metadata=UNSAVED, repr=False, init=False)
    waves: dict[int, list[Wave]] = field(metadata=UNSAVED, repr=False, init=False)
    build: Build = field(metadata=UNSAVED, repr=False, init=False)
    dawn_length: int = field(metadata=UNSAVED, repr=False, init=False)

    difficulty: Difficulty = field()  # Its row, times his build's stats for the hunters.
    daily: bool = False
    ascension: Annotated[int, Between(0, MAX_ASCENSION)] = field(default=0, metadata=SINCE_2)
    locked: tuple[str, ...] = field(default=(), metadata=SINCE_2)  # The locks still shut.
    victorious: bool = False

    crowd: list[CrowdMember] = field(default_factory=list)  # `enemies` holds the bosses alone.
    queue: list[Recruit] = field(default_factory=list)
    crossbows_levelled: bool = False
    rites: RiteProgress = field(default_factory=RiteProgress, metadata=saved(name="inquisition"))
    hazards: list[Hazard] = field(default_factory=list, metadata=saved(name="sunspots"))
    snared_left: Ticks = field(default=0, metadata=SINCE_2)
    bedding: Ticks = field(default=0, metadata=SINCE_2)  # How long he has been on the lit coffin.
    peak_crowd: Amount = 0

    relics: list[Relic] = field(default_factory=list)  # In the order taken, once for each rank.
    gifts: list[Gift] = field(default_factory=list)
    gifts_due: Amount = 0
    might: Amount = 0
    might_blood: Amount = field(default=0, metadata=saved(name="feast"))  # Toward the next level.
    mending: float = 0.0  # The part of a point of health that he has drunk toward.
    flocks: list[Flock] = field(default_factory=list)
    mists: list[Mist] = field(default_factory=list)
    spirits: list[Spirit] = field(default_factory=list, metadata=SINCE_2)
    bites: Amount = 0
    dashed_at: Amount = 0
    drunk_since_trigger: Amount = field(default=0, metadata=saved(name="drum_blood"))
    lives_spent: Amount = 0
    gift_dice: Dice
    relic_dice: Dice

    purse: Amount = field(default=0, metadata=SINCE_2)  # Blood that he has to spend.
    altars: list[Altar] = field(default_factory=list, metadata=SINCE_2)
    bought: dict[str, Amount] = field(default_factory=dict, metadata=SINCE_2)  # At this dusk.
    banishing: bool = field(default=False, metadata=SINCE_2)  # The next gift is to be destroyed.
    banished: list[Relic] = field(default_factory=list, metadata=SINCE_2)
    portents: list[Portent] = field(default_factory=list, metadata=SINCE_2)
    omen: Omen | None = field(default=None, metadata=SINCE_2)  # Tonight's.
    omens: list[Omen] = field(default_factory=list, metadata=SINCE_2)  # All that he has taken.
    choices: Amount = field(default=0, metadata=SINCE_2)  # Gifts, omens and altars, but no drops.

    def __post_init__(self) -> None:
        super().__post_init__()
        self.plan_waves()
        self.refresh_powers()

    def plan_waves(self) -> None:
        # A fast night is the start of a whole one, with no earlier end to its waves.
        omens, rungs = [row.key for row in self.dangers], [row.key for row in self.rungs]
        self.waves = self.content.waves(self.content.plan(self.night), self.room_key, omens, rungs)

    @property
    def rungs(self) -> tuple[Hardship, ...]:
        return self.content.ladder[: self.ascension]

    @property
    def dangers(self) -> list[Omen]:
        """The omens that hang over tonight, once he has taken one."""
        if not self.omen:
            return []
        last = self.omens[-2:-1] if any(rung.omens_linger for rung in self.rungs) else []
        lingers = [o for o in last if o is not self.omen and value_of(o.when, night=self.night)]
        return [self.omen, *lingers]

    @property
    def open_evolutions(self) -> list[Evolution]:
        """Those that no lock keeps from him."""
        shut = behind(self.content.locks, self.locked, "evolutions")
        return [row for key, row in self.content.evolutions.items() if key not in shut]

    def refresh_powers(self) -> None:
        """Work out again all that follows from the vampire, his relics, his omens and his Might."""
        dangers: list[Omen | Hardship] = [*self.dangers, *self.rungs]
        self.build = Build(self.content, self.vampire, self.relics, self.omens, dangers)
        self.powers, factor = self._built_powers(), self.build.factor
        row, fierce = self.content.difficulties[self.difficulty.key], factor(Stat.HUNTER_DAMAGE)
        self.difficulty = replace(
            row,
            numbers=row.numbers * factor(Stat.HUNTER_NUMBERS),
            health=row.health * factor(Stat.HUNTER_HEALTH),
            damage=row.damage * fierce,
            boss_damage=row.boss_damage * fierce,
        )
        self.dawn_length = round_half_up(self.tuning.dawn.length * factor(Stat.DAWN_LENGTH))
        if self.build.stats[Stat.QUOTA] or self.build.stats[Stat.REST]:
            plan = self.content.plan(self.night, self.fast)
            quota = max(1, self.blood, round_half_up(plan.blood_quota * factor(Stat.QUOTA)))
            rest = round_half_up(plan.rest * factor(Stat.REST))
            self.plan = replace(plan, blood_quota=quota, rest=rest)

    def _built_powers(self) -> Powers:
        base, stats, factor = self.vampire.powers, self.build.stats, self.build.factor
        more_hp = round_half_up(stats[Stat.MAX_HP]) + self.tuning.might.hp * self.might
        strike = base.strike_damage * factor(Stat.BITE_DAMAGE) * self.potency()
        dash = max(1, round_half_up(base.dash_length * factor(Stat.DASH_LENGTH)))
        mercy = max(0, base.dash_mercy + dash - base.dash_length)
        recharge = round_half_up(base.dash_cooldown / factor(Stat.DASH_RATE))
        if exposure := self.tuning.relics.least_exposure:
            recharge = max(recharge, mercy + exposure)
        return replace(
            base,
            max_hp=max(1, base.max_hp + more_hp),
            speed=base.speed * factor(Stat.SPEED),
            strike_damage=round_half_up(strike),
            strike_reach=base.strike_reach * factor(Stat.BITE_REACH),
            strike_arc=min(pi, base.strike_arc + radians(stats[Stat.BITE_ARC] / 2)),
            strike_cooldown=max(1, round_half_up(base.strike_cooldown / factor(Stat.BITE_RATE))),
            dash_length=dash,
            dash_mercy=mercy,
            dash_cooldown=max(1, recharge),
            magnet=base.magnet * factor(Stat.MAGNET),
        )

    def potency(self) -> float:
        """What his Might and his build multiply all his damage by."""
        return (1 + self.might_bonus()) * self.build.factor(Stat.DAMAGE)

    def might_bonus(self) -> float:
        """The share that his Might adds to all his damage."""
        return self.tuning.might.damage * self.might * self.build.factor(Stat.MIGHT)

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
        """His damage, with all that multiplies it."""
        return round_half_up(damage * self.potency() * self.fury)

    @property
    def is_dawn(self) -> bool:
        return self.clock >= self.plan.length - self.dawn_length

    @property
    def fury(self) -> float:
        """What the hour multiplies his damage by."""
        return self.build.factor(Stat.DAWN_DAMAGE) if self.is_dawn else 1.0

    @property
    def evolutions(self) -> list[Evolution]:
        return self.build.evolutions

    @property
    def bonuses(self) -> list[Bonus]:
        return self.build.bonuses

    @property
    def stands(self) -> list[Stand]:
        return [*self.gifts, *self.altars, *self.portents]

    @property
    def finale(self) -> Enemy | None:
        """The boss who has rites, from the moment that he appears."""
        return next((boss for boss in self.enemies if boss.breed.special), None)

    def lineup(self) -> list[str]:
        lineup = super().lineup() + [key for omen in self.dangers for key in omen.spawns]
        for rung in self.rungs:
            for key, many in rung.spawns.items():
                lineup += [key] * min(MOST_OF_A_SPAWN, whole(many, night=self.night))
        return lineup

    def everyone(self) -> list[Enemy]:
        return [*self.enemies, *self.crowd]

    def enemy_lists(self) -> tuple[list[Any], ...]:
        return self.enemies, self.crowd
