"""What a move reports. `who` and `foe` are places in the line of foes, or `HERO`.

Nothing changes an event. They are not frozen only because that would make them slow to create.
"""

from dataclasses import dataclass

from rules.modes.daydream.model import Look, Tell

HERO = -1


@dataclass(slots=True, unsafe_hash=True)
class FightBegan:
    number: int


@dataclass(slots=True, unsafe_hash=True)
class TurnBegan:
    turn: int


@dataclass(slots=True, unsafe_hash=True)
class TurnEnded:
    pass


@dataclass(slots=True, unsafe_hash=True)
class CardPlayed:
    card: str
    place: int  # In the hand.
    bar: int | None  # None for Country.
    free: bool
    cost: int  # Before Twelve Bar.
    paid: int


@dataclass(slots=True, unsafe_hash=True)
class CardDrawn:
    card: str


@dataclass(slots=True, unsafe_hash=True)
class CardLeftHand:
    """It was discarded, or made to Fade, without being played."""

    place: int
    faded: bool


@dataclass(slots=True, unsafe_hash=True)
class Reshuffled:
    pass


@dataclass(slots=True, unsafe_hash=True)
class JunkAdded:
    card: str
    copies: int


@dataclass(slots=True, unsafe_hash=True)
class Hurt:
    who: int
    lost: int
    blocked: int
    health: int  # What is left.
    block: int


@dataclass(slots=True, unsafe_hash=True)
class Healed:
    who: int
    amount: int
    health: int


@dataclass(slots=True, unsafe_hash=True)
class Gained:
    who: int
    what: str  # block, breath, coins, or the name of a status.
    amount: int  # Negative when it is spent or taken away.


@dataclass(slots=True, unsafe_hash=True)
class FoeActed:
    foe: int
    look: Look | None  # None unless he attacks.
    tell: Tell | None


@dataclass(slots=True, unsafe_hash=True)
class AimSpoiled:
    foe: int


@dataclass(slots=True, unsafe_hash=True)
class FoeFell:
    foe: int
    fled: bool


@dataclass(slots=True, unsafe_hash=True)
class FoeArrived:
    foe: int


@dataclass(slots=True, unsafe_hash=True)
class FightEnded:
    won: bool
    turns: int


@dataclass(slots=True, unsafe_hash=True)
class LevelGained:
    level: int


@dataclass(slots=True, unsafe_hash=True)
class DeckChanged:
    card: str
    how: str  # added, removed or upgraded.


@dataclass(slots=True, unsafe_hash=True)
class ActBegan:
    number: int


@dataclass(slots=True, unsafe_hash=True)
class Inspired:
    amount: int
    total: int


@dataclass(slots=True, unsafe_hash=True)
class KeepsakeGained:
    key: str


@dataclass(slots=True, unsafe_hash=True)
class KeepsakeStirred:
    """One of its effects is about to happen."""

    key: str


@dataclass(slots=True, unsafe_hash=True)
class TonicGained:
    key: str


@dataclass(slots=True, unsafe_hash=True)
class TonicDrunk:
    key: str
    place: int  # On the belt.


@dataclass(slots=True, unsafe_hash=True)
class Outcome:
    """What came of a choice at an event."""

    happening: str
    line: str


@dataclass(slots=True, unsafe_hash=True)
class FoeAnswered:
    """He reacts to a card, in the hero's own turn."""

    foe: int
    trait: str  # cue, feeds or bored.


@dataclass(slots=True, unsafe_hash=True)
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
