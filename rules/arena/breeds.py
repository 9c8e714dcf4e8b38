"""The shape of a row of `enemies.toml`: one model for hunters, bosses and the crowd."""

from enum import StrEnum
from typing import TYPE_CHECKING, Annotated, Any, ClassVar, TypeVar

from rules.arena.formula import Formula
from rules.arena.units import Amount, Coordinate, Factor, Period, Pixels, Positive, Share, Speed
from rules.core import Between, require
from rules.core.frozen import Frozen, Row
from rules.core.tables import Duration, KeyOf, Words

if TYPE_CHECKING:
    from rules.arena.entities import Enemy

FRAME = 64  # The side of a figure's frame before its scale, from which reach is measured.
LARGEST_SCALE = 4


class Weapon(Row):
    range: Pixels
    period: Period  # From the start of one swing to the start of the next.
    hit_delay: Period  # From the start of a swing to its blow.
    motion: Period  # The weapon takes this long to go out, and as long to come back.
    boss_range: Pixels = 0  # In a boss's hand, if that is different.
    lunge: Factor = 1.35  # A blow carries this many times the range: one step back is no dodge.

    def check(self) -> None:
        require(self.hit_delay <= 2 * self.motion, "hit_delay_ms", "the swing is over by then")


class Missile(StrEnum):
    BULB = "bulb"
    CROSS = "cross"
    BOLT = "bolt"  # A crossbow's, which flies like a cross.


class Volley(Frozen):
    missile: Missile
    damage: Amount
    rest: Duration  # Before each attempt, and after a bite has spoilt one.
    # One shot at each, in radians off the line to the crosshair.
    angles: Annotated[tuple[Coordinate, ...], Between(1, 64)] = (0.0,)
    gap: Duration = 0  # Between shots.


class Behaviour(Row):
    """Something that an enemy does. A subclass holds the code, and its row holds the numbers."""

    in_crowd: ClassVar[bool] = False
    needs: ClassVar[str] = ""  # A field that the breed must fill for it.

    def prepare(self, enemy: "Enemy") -> None:
        """Set up an enemy who has just been recruited."""

    def act(self, run: Any, enemy: "Enemy") -> bool:
        """Take one tick's turn, and say whether it has all of the enemy's attention."""
        return False


_Behaviour = TypeVar("_Behaviour", bound=Behaviour)


class Breed(Row):
    """One kind of enemy. `docs/content/hunters.md` explains each field."""

    name: Words
    hp: Positive
    speed: Speed
    damage: Amount  # Of a touch, a blow or a ward.
    scale: Annotated[float, Between(0.1, LARGEST_SCALE)]
    radius: Pixels  # Of the hit circle...
    drop: Coordinate  # ...which hangs this far below the figure's centre.
    blood: Formula
    behaviours: Annotated[tuple[Behaviour, ...], Between(1, 8)]  # The first that acts has its way.
    special: Behaviour | None = None  # While it acts, nothing else moves him or runs his timers.
    weapons: tuple[Weapon, ...] = ()
    volley: Volley | None = None
    boss: bool = False
    steadfast: bool = False  # A hit shoves him but does not spoil his attack.
    blood_spread: Amount = 0  # Up to this much more blood, by a roll.
    ultimate_share: Share = 1.0  # Of his full health, which the Ultimate takes.
    spawn: Annotated[str, KeyOf("Spawn")] = ""  # The spawn that may send him...
    weight: Formula = "1"  # ...and how often, beside its others. At 0 he stays away.
    share: Formula = "0"  # Of each mob in a wave.
    text: Words = ""  # Announces him on his first night.
    mark: Words = ""  # Tells him from others with the same figure.
    figure: Words = ""  # His drawing...
    counts_as: Annotated[str, KeyOf("Breed")] = ""  # ...and his tally: his key, unless given.

    def __post_init__(self) -> None:
        object.__setattr__(self, "figure", self.figure or self.key)
        object.__setattr__(self, "counts_as", self.counts_as or self.key)

    def check(self) -> None:
        for each in self.behaviours:
            has = not each.needs or getattr(self, each.needs)
            require(has, each.needs, f"it is missing, and the behaviour {each.key} needs it")

    @property
    def in_crowd(self) -> bool:
        return self.behaviours[0].in_crowd

    def behaviour(self, kind: type[_Behaviour]) -> _Behaviour | None:
        return next((b for b in (*self.behaviours, self.special) if isinstance(b, kind)), None)
