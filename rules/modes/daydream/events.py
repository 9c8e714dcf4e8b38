"""What a move reports. `who` and `foe` are places in the line of foes, or `HERO`.

Nothing changes an event. They are not frozen only because that would make them slow to create.
"""

from dataclasses import dataclass
from typing import dataclass_transform

from rules.modes.daydream.model import Look, Tell

HERO = -1


@dataclass_transform()
class Event:
    """Each subclass is a dataclass."""

    def __init_subclass__(cls) -> None:
        dataclass(unsafe_hash=True)(cls)


class FightBegan(Event):
    number: int


class TurnBegan(Event):
    turn: int


class TurnEnded(Event):
    pass


class CardPlayed(Event):
    card: str
    place: int  # In the hand.
    bar: int | None  # None for Country.
    free: bool
    cost: int  # Before Twelve Bar.
    paid: int


class CardDrawn(Event):
    card: str


class CardLeftHand(Event):
    """It was discarded, or made to Fade, without being played."""

    place: int
    faded: bool


class Reshuffled(Event):
    pass


class JunkAdded(Event):
    card: str
    copies: int


class Hurt(Event):
    who: int
    lost: int
    blocked: int
    health: int  # What is left.
    block: int


class Healed(Event):
    who: int
    amount: int
    health: int


class Gained(Event):
    who: int
    what: str  # block, breath, coins, or the name of a status.
    amount: int  # Negative when it is spent or taken away.


class FoeActed(Event):
    foe: int
    look: Look | None  # None unless he attacks.
    tell: Tell | None


class AimSpoiled(Event):
    foe: int


class FoeFell(Event):
    foe: int
    fled: bool


class FoeArrived(Event):
    foe: int


class FightEnded(Event):
    won: bool
    turns: int


class LevelGained(Event):
    level: int


class DeckChanged(Event):
    card: str
    how: str  # added, removed or upgraded.


class ActBegan(Event):
    number: int


class Inspired(Event):
    amount: int
    total: int


class KeepsakeGained(Event):
    key: str


class KeepsakeStirred(Event):
    """One of its effects is about to happen."""

    key: str


class TonicGained(Event):
    key: str


class TonicDrunk(Event):
    key: str
    place: int  # On the belt.


class Outcome(Event):
    """What came of a choice at an event."""

    happening: str
    line: str


class FoeAnswered(Event):
    """He reacts to a card, in the hero's own turn."""

    foe: int
    trait: str  # cue, feeds or bored.


class HandChanged(Event):
    """Cards in the hand have become others, in their places."""
