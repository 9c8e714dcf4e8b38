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
    """It was discarded, or made to Fade, without being played."""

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
    amount: int  # Negative when it is spent or taken away.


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


@dataclass(frozen=True, slots=True)
class Inspired:
    amount: int
    total: int


@dataclass(frozen=True, slots=True)
class KeepsakeGained:
    key: str


@dataclass(frozen=True, slots=True)
class KeepsakeStirred:
    """One of its effects is about to happen."""

    key: str


@dataclass(frozen=True, slots=True)
class TonicGained:
    key: str


@dataclass(frozen=True, slots=True)
class TonicDrunk:
    key: str
    place: int  # On the belt.


@dataclass(frozen=True, slots=True)
class Outcome:
    """What came of a choice at an event."""

    happening: str
    line: str


@dataclass(frozen=True, slots=True)
class FoeAnswered:
    """He reacts to a card, in the hero's own turn."""

    foe: int
    trait: str  # cue, feeds or bored.


@dataclass(frozen=True, slots=True)
class HandChanged:
    """Cards in the hand have become others, in their places."""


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
    | Inspired
    | KeepsakeGained
    | KeepsakeStirred
    | TonicGained
    | TonicDrunk
    | Outcome
    | FoeAnswered
    | HandChanged
)
