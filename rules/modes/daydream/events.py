"""What a move reports. `who` and `foe` are places in the line of foes, or `HERO`."""

from dataclasses import dataclass

from rules.modes.daydream.model import Look, Tell

HERO = -1


@dataclass(frozen=True, slots=True)
class FightBegan:
    number: int


@dataclass(frozen=True, slots=True)
class TurnBegan:
    turn: int


@dataclass(frozen=True, slots=True)
class TurnEnded:
    pass


@dataclass(frozen=True, slots=True)
class CardPlayed:
    card: str
    place: int  # In the hand.
    bar: int | None  # None for Country.
    free: bool
    cost: int  # Before Twelve Bar.
    paid: int


@dataclass(frozen=True, slots=True)
class CardDrawn:
    card: str


@dataclass(frozen=True, slots=True)
class CardLeftHand:
    """It was discarded or banished by choice."""

    place: int
    faded: bool


@dataclass(frozen=True, slots=True)
class Reshuffled:
    pass


@dataclass(frozen=True, slots=True)
class JunkAdded:
    card: str
    copies: int


@dataclass(frozen=True, slots=True)
class Hurt:
    who: int
    lost: int
    blocked: int
    health: int  # What is left.
    block: int


@dataclass(frozen=True, slots=True)
class Healed:
    who: int
    amount: int
    health: int


@dataclass(frozen=True, slots=True)
class Gained:
    who: int
    what: str  # block, breath, coins, or the name of a status.
    amount: int  # Negative when Resonance is spent.


@dataclass(frozen=True, slots=True)
class FoeActed:
    foe: int
    look: Look | None  # None unless he attacks.
    tell: Tell | None


@dataclass(frozen=True, slots=True)
class AimSpoiled:
    foe: int


@dataclass(frozen=True, slots=True)
class FoeFell:
    foe: int
    fled: bool


@dataclass(frozen=True, slots=True)
class FoeArrived:
    foe: int


@dataclass(frozen=True, slots=True)
class FightEnded:
    won: bool
    turns: int


@dataclass(frozen=True, slots=True)
class LevelGained:
    level: int


@dataclass(frozen=True, slots=True)
class DeckChanged:
    card: str
    how: str  # added, removed or upgraded.


@dataclass(frozen=True, slots=True)
class ActBegan:
    number: int


Event = (
    FightBegan
    | TurnBegan
    | TurnEnded
    | CardPlayed
    | CardDrawn
    | CardLeftHand
    | Reshuffled
    | JunkAdded
    | Hurt
    | Healed
    | Gained
    | FoeActed
    | AimSpoiled
    | FoeFell
    | FoeArrived
    | FightEnded
    | LevelGained
    | DeckChanged
    | ActBegan
)
