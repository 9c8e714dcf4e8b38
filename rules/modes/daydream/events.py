"""What a move reports. `who` and `foe` are places in the line of foes, or `HERO`.

Nothing changes an event. They are not frozen only because that would make them slow to create.
"""

from dataclasses import dataclass

from rules.modes.daydream.model import Look, Tell

HERO = -1


class Event:
    __slots__ = ()


@dataclass(slots=True, unsafe_hash=True)
class FightBegan(Event):
    number: int


@dataclass(slots=True, unsafe_hash=True)
class TurnBegan(Event):
    turn: int


@dataclass(slots=True, unsafe_hash=True)
class TurnEnded(Event):
    pass


@dataclass(slots=True, unsafe_hash=True)
class CardPlayed(Event):
    card: str
    place: int  # In the hand.
    bar: int | None  # None for Country.
    free: bool
    cost: int  # Before Twelve Bar.
    paid: int


@dataclass(slots=True, unsafe_hash=True)
class CardDrawn(Event):
    card: str


@dataclass(slots=True, unsafe_hash=True)
class CardLeftHand(Event):
    """It was discarded, or made to Fade, without being played."""

    place: int
    faded: bool


@dataclass(slots=True, unsafe_hash=True)
class Reshuffled(Event):
    pass


@dataclass(slots=True, unsafe_hash=True)
class JunkAdded(Event):
    card: str
    copies: int


@dataclass(slots=True, unsafe_hash=True)
class Hurt(Event):
    who: int
    lost: int
    blocked: int
    health: int  # What is left.
    block: int


@dataclass(slots=True, unsafe_hash=True)
class Healed(Event):
    who: int
    amount: int
    health: int


@dataclass(slots=True, unsafe_hash=True)
class Gained(Event):
    who: int
    what: str  # block, breath, coins, or the name of a status.
    amount: int  # Negative when it is spent or taken away.


@dataclass(slots=True, unsafe_hash=True)
class FoeActed(Event):
    foe: int
    look: Look | None  # None unless he attacks.
    tell: Tell | None


@dataclass(slots=True, unsafe_hash=True)
class AimSpoiled(Event):
    foe: int


@dataclass(slots=True, unsafe_hash=True)
class FoeFell(Event):
    foe: int
    fled: bool


@dataclass(slots=True, unsafe_hash=True)
class FoeArrived(Event):
    foe: int


@dataclass(slots=True, unsafe_hash=True)
class FightEnded(Event):
    won: bool
    turns: int


@dataclass(slots=True, unsafe_hash=True)
class LevelGained(Event):
    level: int


@dataclass(slots=True, unsafe_hash=True)
class DeckChanged(Event):
    card: str
    how: str  # added, removed or upgraded.


@dataclass(slots=True, unsafe_hash=True)
class ActBegan(Event):
    number: int


@dataclass(slots=True, unsafe_hash=True)
class Inspired(Event):
    amount: int
    total: int


@dataclass(slots=True, unsafe_hash=True)
class KeepsakeGained(Event):
    key: str


@dataclass(slots=True, unsafe_hash=True)
class KeepsakeStirred(Event):
    """One of its effects is about to happen."""

    key: str


@dataclass(slots=True, unsafe_hash=True)
class TonicGained(Event):
    key: str


@dataclass(slots=True, unsafe_hash=True)
class TonicDrunk(Event):
    key: str
    place: int  # On the belt.


@dataclass(slots=True, unsafe_hash=True)
class Outcome(Event):
    """What came of a choice at an event."""

    happening: str
    line: str


@dataclass(slots=True, unsafe_hash=True)
class FoeAnswered(Event):
    """He reacts to a card, in the hero's own turn."""

    foe: int
    trait: str  # cue, feeds or bored.


@dataclass(slots=True, unsafe_hash=True)
class HandChanged(Event):
    """Cards in the hand have become others, in their places."""
