"""The shapes of Daydream's content, into which its tables are read. None changes during a run."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum, auto
from typing import Annotated, Any

from rules.core import Between, require
from rules.core.codec import Tables, among
from rules.core.frozen import Frozen, Row
from rules.core.tables import KeyOf, Library, Words
from rules.modes.daydream.chart import FIGHTS, Place
from rules.modes.daydream.tuning import Number, Tuning
from rules.modes.daydream.vocabulary import CHOICES, Bars, CardKey, Effect, On, Times, Verb
from rules.runs.progression import Lock, Rung

MAX_EFFECTS = 4  # What fits on a card.
MAX_COST = 9  # Breath: one digit.
MAX_CHOICES = 3  # What fits under an event's story.
MAX_FOES = 4  # What fits in their line.

Positive = Annotated[int, Between(1, 999)]
CharacterKey = Annotated[str, KeyOf("Character")]  # Left out, it means anyone.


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


class Card(Row, eq=False):
    """The key of an upgraded card is that of its plain form and a `+`."""

    name: Words
    owner: str  # A character's key, or "shared".
    picture: Words
    kind: Kind
    rarity: Rarity
    cost: Annotated[int, Between(0, MAX_COST)]  # In Breath, before Twelve Bar.
    keywords: frozenset[Keyword] = frozenset()
    effects: Annotated[tuple[Effect, ...], Between(0, MAX_EFFECTS)] = ()
    way: Words = ""  # The way to build that it belongs to, for the studies of balance.
    # Worked out once, since every play asks.
    character: str = field(init=False)  # Its owner, or empty if it is shared.
    at_once: tuple[Effect, ...] = field(init=False, repr=False)  # What happens as it is played.
    triggers: frozenset[On] = field(init=False, repr=False)  # What its other effects wait for.
    targeted: bool = field(init=False)
    dances: bool = field(init=False)  # It is of a kind that takes Steps, and that Echoes.
    stays: bool = field(init=False)  # These three are its keywords.
    fades: bool = field(init=False)
    opens: bool = field(init=False)

    def __post_init__(self) -> None:
        note = object.__setattr__
        note(self, "character", "" if self.owner == "shared" else self.owner)
        note(self, "at_once", tuple(each for each in self.effects if not each.on))
        note(self, "triggers", frozenset(each.on for each in self.effects if each.on))
        note(self, "targeted", any(each.needs_a_target for each in self.at_once))
        note(self, "dances", self.kind in (Kind.ATTACK, Kind.SKILL))
        note(self, "stays", Keyword.HOLD in self.keywords)
        note(self, "fades", Keyword.FADE in self.keywords)
        note(self, "opens", Keyword.OPENER in self.keywords)

    def check(self) -> None:
        require(self.effects or self.kind is Kind.JUNK, "effects", "only junk may have none")
        for index, effect in enumerate(self.effects):
            on, do = f"effects[{index}].on", f"effects[{index}].do"
            lasts = not effect.lasts or self.kind is Kind.GROOVE
            require(lasts, on, 'only a card of kind "groove" can wait or bend a rule')
            require(effect.on is not On.FIGHT_START, on, "no card is in play when a fight starts")
            leaves = self.kind is Kind.GROOVE or self.fades
            require(effect.do is not Verb.AGAIN or not leaves, do, "this card cannot come back")
            in_order = effect.do not in CHOICES or index == len(self.effects) - 1
            require(in_order, do, f"{effect.do} asks the player, so it must be the last effect")

    @property
    def upgraded(self) -> bool:
        return self.key.endswith("+")

    @property
    def plain_key(self) -> str:
        return self.key.removesuffix("+")


class GainKind(StrEnum):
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
    KEEPSAKE = auto()
    TONIC = auto()
    INSPIRATION = auto()
    SHED_JUNK = auto()


# For these the player picks a card of the deck.
PICKS = frozenset({GainKind.UPGRADE, GainKind.REMOVE, GainKind.COPY})


class Gain(Frozen):
    do: GainKind
    amount: Annotated[int, Between(-999, 999)] = 1
    card: CardKey = ""

    def check(self) -> None:
        can_be_lost = self.do in (GainKind.HEALTH, GainKind.MAX_HEALTH, GainKind.COINS)
        require(self.amount > 0 or can_be_lost, "amount", f"{self.do} cannot be lost")
        require(self.card or self.do is not GainKind.CARD, "card", "it is missing")


class Boon(Row, eq=False):
    name: Words
    icon: Words
    character: CharacterKey = ""
    great: bool = False
    limit: Positive = 1
    gains: tuple[Gain, ...] = ()
    effects: tuple[Effect, ...] = ()

    def check(self) -> None:
        require(all(each.amount > 0 for each in self.gains), "gains", "a boon takes nothing away")
        lasting = all(each.lasts for each in self.effects)
        require(lasting, "effects", 'each needs an "on" that lasts')


class Keepsake(Row, eq=False):
    """Loot that works for the rest of the run."""

    name: Words
    icon: Words
    story: Words
    character: CharacterKey = ""
    great: bool = False  # Only bosses leave it.
    gains: tuple[Gain, ...] = ()
    effects: tuple[Effect, ...] = ()

    def check(self) -> None:
        at_once = all(each.amount > 0 and each.do not in PICKS for each in self.gains)
        require(at_once, "gains", "a keepsake takes nothing away, and asks for no card")
        lasting = all(each.lasts for each in self.effects)
        require(lasting, "effects", 'each needs an "on" that lasts, or a rule to bend')


class Tonic(Row, eq=False):
    """Drunk once, in a fight. It is no card, so it takes no Breath and no bar."""

    name: Words
    icon: Words
    effects: Annotated[tuple[Effect, ...], Between(1, MAX_EFFECTS)]
    character: CharacterKey = ""

    def check(self) -> None:
        for index, each in enumerate(self.effects):
            plain = not (each.on or each.rule or each.needs_a_target or each.do is Verb.AGAIN)
            require(plain, f"effects[{index}]", "a tonic works at once, and takes no target")


class Tell(StrEnum):
    """The warning that a foe gives a turn before a heavy attack."""

    AIM = auto()
    WARD = auto()


class Look(StrEnum):
    SWING = auto()
    GARLIC = auto()
    CROSS = auto()
    WARD = auto()


class FoeMove(Row):
    then: tuple[str, ...] = ()  # The moves that may follow. With none, the next in the table does.
    damage: Number = 0
    times: Times = 1
    look: Look = Look.SWING
    block: Number = 0
    grit: Number = 0
    rally: Number = 0  # Grit for the whole mob.
    mend: Number = 0  # Health for the whole mob.
    shaken: Number = 0
    hushed: Number = 0
    junk: CardKey = ""
    copies: Annotated[int, Between(1, 5)] = 1
    summon: Annotated[str, KeyOf("FoeKind")] = ""
    tell: Tell | None = None
    spoil: Number = 0  # Losing this much health in the turn sends the foe back to his first move.
    short: Number = 0  # More damage for each card by which the turn falls short of a phrase.
    long: Number = 0  # More damage for each card played in the turn.
    winded: Number = 0
    steal: Number = 0  # Coins.


class FoeKind(Row, eq=False):
    name: Words
    figure: Words
    health: Positive
    moves: Annotated[Mapping[str, FoeMove], Between(1, 20)]
    weapon: Words = ""
    size: Annotated[int, Between(50, 130)] = 100  # Percent of the figure's own.
    openings: tuple[str, ...] = ()  # With none, he opens with his first move.
    wounded: str = ""  # The move he turns to, once, below half health.
    spikes: Number = 0  # Damage returned for each blow of a card.
    vengeful: Number = 0  # Grit gained when another foe falls.
    leader: bool = False  # The others flee when he falls.
    cue: Bars = ()  # He strikes as soon as one of these bars is played...
    cue_damage: Number = 0  # ...for this much.
    feeds: Number = 0  # Grit gained when a card takes no Breath.
    bored: Number = 0  # Block gained when a card is of the same kind as the last.
    thick: Number = 0  # Taken off each blow of a card.
    wispy: Number = 0  # The most that one blow of a card can deal.
    bursts: Number = 0  # Damage to the other foes when he falls.
    listens: bool = field(init=False)  # He reacts to cards as they are played.

    def __post_init__(self) -> None:
        object.__setattr__(self, "listens", bool(self.cue or self.feeds or self.bored))

    @property
    def first_move(self) -> str:
        return next(iter(self.moves))

    def after(self, move: str) -> tuple[str, ...]:
        """The moves that may follow one."""
        if then := self.moves[move].then:
            return then
        keys = list(self.moves)
        return (keys[(keys.index(move) + 1) % len(keys)],)

    def check(self) -> None:
        require(bool(self.cue) == bool(self.cue_damage), "cue", 'it goes with "cue_damage"')
        among(self.wounded or self.first_move, self.moves, "wounded")
        for key in self.openings:
            among(key, self.moves, "openings")
        for key, move in self.moves.items():
            following = [among(each, self.moves, f"moves.{key}.then") for each in self.after(key)]
            attack = len(following) == 1 and self.moves[following[0]].damage
            require(attack or not move.tell, f"moves.{key}.tell", "one attack must follow it")
            attacks = move.damage or not (move.short or move.long)
            require(attacks, f"moves.{key}.damage", '"short" and "long" add to it')


Encounter = Annotated[tuple[FoeKind, ...], Between(1, MAX_FOES)]
Encounters = Annotated[tuple[Encounter, ...], Between(1, 99)]


class Act(Row, eq=False):
    name: Words
    health: Positive  # Percent.
    damage: Positive  # Percent.
    openers: Encounters
    fights: Encounters
    elites: Encounters
    bosses: Encounters
    setting: Words = "hall"  # The place where it is staged.


class Gamble(Frozen):
    percent: Annotated[int, Between(1, 99)]  # The odds of winning it.
    gains: tuple[Gain, ...]
    outcome: Words
    otherwise: tuple[Gain, ...] = ()


class Choice(Frozen):
    label: Words
    gains: tuple[Gain, ...] = ()
    outcome: Words = ""  # What came of it, unless its gamble is won.
    gamble: Gamble | None = None
    inspiration: Number = 0  # What the hero must have. It is not used up.


class Happening(Row, eq=False):
    """An event on the map. In code, "event" is kept for what a move reports."""

    name: Words
    picture: Words
    story: Words
    choices: Annotated[tuple[Choice, ...], Between(1, MAX_CHOICES)]
    act: Annotated[str, KeyOf("Act")] = ""  # Left out, it may happen in any.


class Rule(StrEnum):
    TWELVE_BAR = auto()
    HARD_LUCK = auto()


class Character(Row, eq=False):
    name: Words
    blurb: Words
    rule: Rule
    health: Positive
    deck: Annotated[tuple[Card, ...], Between(1, 99)]


class Habits(Frozen):
    """What a rung of the ladder adds to every foe who is met at one kind of stop."""

    of: Place
    vengeful: Number = 0
    feeds: Number = 0
    bored: Number = 0
    cue: Bars = ()
    cue_damage: Number = 0  # For those who had no cue.
    short: Number = 0  # For each of their attacks.

    def check(self) -> None:
        require(self.of in FIGHTS, "of", f"expected one of {', '.join(FIGHTS)}")
        require(bool(self.cue) == bool(self.cue_damage), "cue", 'it goes with "cue_damage"')


class Hardship(Rung):
    """A rung of the ladder. `ladder.py` writes it into the content."""

    habits: Habits | None = None
    cards: tuple[CardKey, ...] = ()  # They join the first deck.
    tuning: Tuning | None = None  # All of it. The table gives only what the rung changes.

    def check(self) -> None:
        does = self.habits or self.cards or self.tuning
        require(does, "habits", 'expected this, "cards" or "tuning"')


def _first_edition() -> "Content":
    from rules.content.daydream import load_content  # Which is read into this module's classes.

    return load_content(1)


@dataclass(frozen=True, slots=True)
class Content:
    """Given only its first six fields, it is played by the first edition's tuning."""

    cards: Mapping[str, Card]  # Plain and upgraded.
    characters: Mapping[str, Character]
    boons: Mapping[str, Boon]
    foes: Mapping[str, FoeKind]
    acts: tuple[Act, ...]
    happenings: Mapping[str, Happening]
    tuning: Tuning = field(default_factory=lambda: _first_edition().tuning)
    edition: int = 1
    # Where the other editions of these same tables are.
    library: "Library[Content]" = field(default_factory=lambda: _first_edition().library)
    keepsakes: Mapping[str, Keepsake] = field(default_factory=dict)
    tonics: Mapping[str, Tonic] = field(default_factory=dict)
    locks: Mapping[str, Lock] = field(default_factory=dict)
    ladder: tuple[Hardship, ...] = ()
    # What has been worked out from these tables, which a changed copy does not inherit: the same
    # tables at other ascensions, and what each character may find.
    ascents: "dict[int, Content]" = field(
        default_factory=dict, init=False, compare=False, repr=False
    )
    pools: dict[tuple[object, ...], tuple[Any, ...]] = field(
        default_factory=dict, init=False, compare=False, repr=False
    )

    @property
    def tables(self) -> Tables:
        """Every row by its class, for reading a save."""
        return {
            Card: self.cards,
            Character: self.characters,
            Boon: self.boons,
            FoeKind: self.foes,
            Happening: self.happenings,
            Keepsake: self.keepsakes,
            Tonic: self.tonics,
            Act: {act.key: act for act in self.acts},
        }

    def upgrade(self, card: Card) -> Card:
        return self.cards[card.plain_key + "+"]

    def pool(self, character: Character, rarity: Rarity) -> tuple[Card, ...]:
        """The plain cards of one rarity that a character may find."""
        key = character.key, rarity
        if key not in self.pools:
            self.pools[key] = tuple(
                card
                for card in self.cards.values()
                if card.rarity is rarity
                and card.owner in (character.key, "shared")
                and not card.upgraded
            )
        return self.pools[key]
