"""The shapes of Daydream's content. None of it changes during a run."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum, auto

from rules.core import Keyed


class Verb(StrEnum):
    """What an effect does."""

    DAMAGE = auto()
    BLOCK = auto()
    DRAW = auto()
    BREATH = auto()
    HEAL = auto()
    PAY = auto()  # Health given up by choice. It never takes the last point.
    BURN = auto()  # Damage to the hero, which Block stops.
    GRIT = auto()
    RESONANCE = auto()
    SHAKEN = auto()
    HUSHED = auto()
    BLUES = auto()
    CONJURE = auto()
    COINS = auto()
    DISCARD = auto()
    BANISH = auto()
    RECALL = auto()


AT_FOES = frozenset({Verb.DAMAGE, Verb.SHAKEN, Verb.HUSHED, Verb.BLUES})
CHOICES = frozenset({Verb.DISCARD, Verb.BANISH, Verb.RECALL})


class Per(StrEnum):
    """What an effect's amount grows with."""

    STOMP = auto()
    RESONANCE = auto()
    SPENT = auto()  # Resonance, all of which the effect uses up.
    BLOCK = auto()
    PLAYED = auto()
    BAR = auto()
    BLUES = auto()


class When(StrEnum):
    """What must be true for an effect to happen."""

    FREE = auto()
    LEAD_IN = auto()
    TURNAROUND = auto()
    FIRST = auto()
    LOW = auto()
    PAID = auto()
    SHAKEN = auto()
    ATTACKING = auto()
    FATAL = auto()


class On(StrEnum):
    """What sets off an effect that does not happen as its card is played."""

    NEXT_TURN = auto()
    HELD = auto()  # The turn ends with the card in hand.
    FIGHT_START = auto()
    TURN_START = auto()
    TURN_END = auto()
    FREE_BAR = auto()
    QUICK_CARD = auto()
    ATTACK = auto()
    PAYMENT = auto()
    STRUCK = auto()
    KILL = auto()


LASTING = frozenset(On) - {On.NEXT_TURN, On.HELD}


@dataclass(frozen=True, slots=True)
class Effect:
    """It is worth `amount + each * per`, and happens `times` times."""

    do: Verb
    amount: int = 0
    times: int = 1
    to_all: bool = False
    per: Per | None = None
    each: int = 1
    when: When | None = None
    spend: int = 0  # Resonance that it needs, and uses.
    on: On | None = None
    card: str = ""  # What it conjures.


class Kind(StrEnum):
    ATTACK = auto()
    SKILL = auto()
    GROOVE = auto()  # Stays in play for the rest of the fight.
    JUNK = auto()


class Rarity(StrEnum):
    STARTER = auto()
    COMMON = auto()
    UNCOMMON = auto()
    RARE = auto()
    TOKEN = auto()
    JUNK = auto()


class Keyword(StrEnum):
    HOLD = auto()
    FADE = auto()
    OPENER = auto()


@dataclass(frozen=True, slots=True, eq=False)
class Card(Keyed):
    """The key of an upgraded card is that of its plain form and a `+`."""

    name: str
    owner: str  # A character's key, or "shared".
    picture: str
    kind: Kind
    rarity: Rarity
    cost: int  # In Breath, before Twelve Bar.
    keywords: frozenset[Keyword]
    effects: tuple[Effect, ...]
    targeted: bool

    @property
    def upgraded(self) -> bool:
        return self.key.endswith("+")

    @property
    def plain_key(self) -> str:
        return self.key.removesuffix("+")


class Gift(StrEnum):
    """What a boon, or a choice at an event, changes about the run."""

    BREATH = auto()
    HAND = auto()
    HEALTH = auto()
    MAX_HEALTH = auto()
    COINS = auto()
    FAME = auto()
    CARD = auto()
    RARE_CARD = auto()
    UPGRADE_RANDOM = auto()
    UPGRADE = auto()
    REMOVE = auto()
    COPY = auto()


PICKS = frozenset({Gift.UPGRADE, Gift.REMOVE, Gift.COPY})  # The player picks a card of the deck.


@dataclass(frozen=True, slots=True)
class Gain:
    do: Gift
    amount: int = 1
    card: str = ""


@dataclass(frozen=True, slots=True, eq=False)
class Boon(Keyed):
    name: str
    icon: str
    character: str  # Empty if anyone may take it.
    great: bool
    limit: int
    gains: tuple[Gain, ...]
    effects: tuple[Effect, ...]


class Tell(StrEnum):
    """The warning that a foe gives a turn before a heavy attack."""

    AIM = auto()
    WARD = auto()


class Look(StrEnum):
    SWING = auto()
    GARLIC = auto()
    CROSS = auto()
    WARD = auto()


@dataclass(frozen=True, slots=True)
class FoeMove:
    then: tuple[int, ...]  # The moves that may follow, by position.
    damage: int = 0
    times: int = 1
    look: Look = Look.SWING
    block: int = 0
    grit: int = 0
    rally: int = 0  # Grit for the whole mob.
    mend: int = 0  # Health for the whole mob.
    shaken: int = 0
    hushed: int = 0
    junk: str = ""
    copies: int = 1
    summon: str = ""
    tell: Tell | None = None
    spoil: int = 0  # Losing this much health in the turn sends the foe back to his first move.


@dataclass(frozen=True, slots=True, eq=False)
class FoeKind(Keyed):
    name: str
    figure: str
    weapon: str
    size: int  # Percent of the figure's own.
    health: int
    moves: tuple[FoeMove, ...]
    openings: tuple[int, ...]
    wounded: int | None  # The move he turns to, once, below half health.
    spikes: int  # Damage returned for each blow of a card.
    vengeful: int  # Grit gained when another foe falls.
    leader: bool  # The others flee when he falls.


Encounter = tuple[FoeKind, ...]


@dataclass(frozen=True, slots=True, eq=False)
class Act(Keyed):
    name: str
    health: int  # Percent.
    damage: int  # Percent.
    openers: tuple[Encounter, ...]
    fights: tuple[Encounter, ...]
    elites: tuple[Encounter, ...]
    bosses: tuple[Encounter, ...]


@dataclass(frozen=True, slots=True)
class Choice:
    label: str
    gains: tuple[Gain, ...]


@dataclass(frozen=True, slots=True, eq=False)
class Happening(Keyed):
    """An event on the map. In code, "event" is kept for what a move reports."""

    name: str
    picture: str
    story: str
    choices: tuple[Choice, ...]


class Rule(StrEnum):
    TWELVE_BAR = auto()
    HARD_LUCK = auto()


@dataclass(frozen=True, slots=True, eq=False)
class Character(Keyed):
    name: str
    blurb: str
    rule: Rule
    health: int
    deck: tuple[Card, ...]


@dataclass(frozen=True, slots=True)
class Content:
    cards: Mapping[str, Card]  # Plain and upgraded.
    characters: Mapping[str, Character]
    boons: Mapping[str, Boon]
    foes: Mapping[str, FoeKind]
    acts: tuple[Act, ...]
    happenings: Mapping[str, Happening]
    _pools: dict[tuple[str, Rarity], tuple[Card, ...]] = field(default_factory=dict)

    def upgrade(self, card: Card) -> Card:
        return self.cards[card.plain_key + "+"]

    def pool(self, character: Character, rarity: Rarity) -> tuple[Card, ...]:
        """The plain cards of one rarity that a character may find."""
        key = character.key, rarity
        if key not in self._pools:
            self._pools[key] = tuple(
                card
                for card in self.cards.values()
                if card.rarity is rarity
                and card.owner in (character.key, "shared")
                and not card.upgraded
            )
        return self._pools[key]
