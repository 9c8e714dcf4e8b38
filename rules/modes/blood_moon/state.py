"""The state that Blood Moon adds to a run."""

from dataclasses import dataclass, field, replace
from math import pi
from typing import ClassVar

from rules.arena.events import Phase
from rules.arena.figures import Amount, Enemy
from rules.arena.kinds import Breed
from rules.arena.run import Run
from rules.core import UNSAVED, Dice, round_half_up
from rules.modes.blood_moon.figures import Flock, Gift, Hunter, Inquisition, Mist, Recruit, Sunspot
from rules.modes.blood_moon.kinds import Boons, Difficulty, HordeContent, HordeNight, Relic

MIGHT_DAMAGE = 0.04  # Each level of Might adds this share to all the damage he does...
MIGHT_HP = 2  # ...and this much health.
BOSS_BOLT_SHARE = 0.15  # The Ultimate clears the crowd, but only wounds a boss.


@dataclass(kw_only=True)
class HordeState(Run):
    mode: ClassVar[str] = "blood-moon"
    phases: ClassVar[frozenset[Phase]] = frozenset(Phase)

    content: HordeContent = field(metadata=UNSAVED, repr=False)
    horde: HordeNight = field(metadata=UNSAVED, repr=False, init=False)
    boons: Boons = field(metadata=UNSAVED, repr=False, init=False)
    harmed: bool = field(metadata=UNSAVED, repr=False, default=False)  # On this tick, quietly.

    difficulty: Difficulty
    daily: bool = False
    victorious: bool = False

    crowd: list[Hunter] = field(default_factory=list)  # `enemies` holds the bosses alone.
    queue: list[Recruit] = field(default_factory=list)
    crossbows_levelled: bool = False
    inquisition: Inquisition = field(default_factory=Inquisition)
    sunspots: list[Sunspot] = field(default_factory=list)
    peak_crowd: Amount = 0

    relics: list[Relic] = field(default_factory=list)  # In the order taken, once for each rank.
    gifts: list[Gift] = field(default_factory=list)
    gifts_due: Amount = 0
    might: Amount = 0
    feast: Amount = 0  # Blood past the quota, toward the next level of Might.
    mending: float = 0.0  # The part of a point of health that he has drunk toward.
    flocks: list[Flock] = field(default_factory=list)
    mists: list[Mist] = field(default_factory=list)
    bites: Amount = 0
    dashed_at: Amount = 0
    drum_blood: Amount = 0
    lives_spent: Amount = 0
    gift_dice: Dice
    relic_dice: Dice

    def __post_init__(self) -> None:
        self.take_stock()

    def take_stock(self) -> None:
        """Work out again all that follows from the night, the relics and his Might."""
        self.plan, self.horde = self.content.plan(self.night), self.content.horde(self.night)
        self.boons = boons = Boons.total(relic.boons for relic in self.relics)
        base = self.content.powers
        self.powers = replace(
            base,
            max_hp=base.max_hp + round_half_up(boons.max_hp) + MIGHT_HP * self.might,
            speed=base.speed * (1 + boons.speed),
            strike_damage=self.empowered(base.strike_damage * (1 + boons.bite)),
            strike_reach=base.strike_reach + boons.reach,
            strike_arc=min(pi, base.strike_arc + boons.arc),
            strike_cooldown=round_half_up(base.strike_cooldown / (1 + boons.frenzy)),
            dash_cooldown=round_half_up(base.dash_cooldown / (1 + boons.dash_haste)),
            magnet=base.magnet + boons.magnet,
        )

    @property
    def night_length(self) -> int:
        content = self.content
        spare = content.night_length - content.fast_night_length if self.fast else 0
        return self.horde.length - spare

    @property
    def feast_needed(self) -> int:
        return 40 + 10 * self.might

    def rank_of(self, relic: Relic) -> int:
        return self.relics.count(relic)

    def empowered(self, damage: float) -> int:
        return round_half_up(damage * (1 + MIGHT_DAMAGE * self.might))

    def hardened(self, damage: float) -> int:
        """What a blow of the crowd's costs on this night and difficulty."""
        return round_half_up(damage * self.horde.damage * self.difficulty.damage)

    def everyone(self) -> list[Enemy]:
        return [*self.enemies, *self.crowd]

    def hp_of(self, breed: Breed) -> int:
        return round_half_up(breed.hp * self.horde.health * self.difficulty.health)

    def bolt_damage(self, enemy: Enemy) -> int:
        return round_half_up(enemy.max_hp * BOSS_BOLT_SHARE) if enemy.breed.boss else enemy.hp
