"""A whole run as plain data. `run.py` moves it on."""

from dataclasses import dataclass, field
from enum import StrEnum, auto
from typing import Annotated

from rules.core import UNSAVED, Between, Dice, Seed, saved
from rules.core.frozen import Frozen
from rules.modes.daydream import hard_luck
from rules.modes.daydream.chart import Chart, Lane, Place
from rules.modes.daydream.events import Event
from rules.modes.daydream.model import (
    Act,
    Boon,
    Card,
    Character,
    Content,
    Encounter,
    GainKind,
    Happening,
    Keepsake,
    Rule,
    Tonic,
)
from rules.modes.daydream.state import Amount, Battle, Hero
from rules.modes.daydream.tuning import Tuning
from rules.modes.daydream.twelve_bar import TWELVE_BAR, Chorus
from rules.modes.daydream.vocabulary import Bend
from rules.runs.options import Name
from rules.runs.progression import MAX_ASCENSION

_NEW = saved(since=2)

Ascension = Annotated[int, Between(0, MAX_ASCENSION)]


class Phase(StrEnum):
    MAP = auto()
    BATTLE = auto()
    PRIZE = auto()  # A keepsake, after a captain or a boss.
    REWARD = auto()
    LEVEL_UP = auto()
    REST = auto()
    PEDLAR = auto()
    EVENT = auto()
    PICK = auto()  # A card of the deck, for a boon or an event.
    WON = auto()
    KILLED = auto()


_ENDS = frozenset({Phase.WON, Phase.KILLED})


@dataclass(slots=True)
class Streams:
    """Dice for each purpose. Maps, shuffles and foes have their own for each act or fight."""

    encounters: Dice
    rewards: Dice
    levels: Dice
    pedlar: Dice
    events: Dice


@dataclass(slots=True)
class Tallies:
    fights: Amount = 0  # Begun.
    fights_won: Amount = 0
    elites: Amount = 0
    bosses: Amount = 0
    foes: Amount = 0
    cards: Amount = 0
    free_cards: Amount = 0
    breath_saved: Amount = 0
    damage: Amount = 0
    best_card: Amount = 0  # The most damage that one card has dealt.


class Ware(Frozen):
    card: Card
    price: Amount
    sold: bool = False


class Curio(Frozen):
    """A keepsake or a tonic on the pedlar's tray."""

    price: Amount
    keepsake: Keepsake | None = None
    tonic: Tonic | None = None
    sold: bool = False

    @property
    def item(self) -> Keepsake | Tonic:
        item = self.keepsake or self.tonic
        assert item, "a save is checked for this"
        return item


@dataclass(slots=True)
class Journey:
    seed: Seed
    character: Character
    hero: Hero
    deck: list[Card]
    dice: Streams
    act: Act
    chart: Chart = field(default_factory=list)
    boss: Encounter = ()
    route: list[Lane] = field(default_factory=list)  # The lane taken in each row so far.
    met: list[Encounter] = field(default_factory=list)  # In this act.
    seen: list[Happening] = field(default_factory=list)  # The last is the one on screen.
    phase: Phase = Phase.MAP
    battle: Battle | None = None  # Kept after a defeat, to show who dealt it.
    level: Annotated[int, Between(1, 99)] = 1
    fame: Amount = 0  # Toward the next level.
    boons: list[Boon] = field(default_factory=list)  # One for each level-up that is settled.
    cards_offered: list[Card] = field(default_factory=list)
    boons_offered: list[Boon] = field(default_factory=list)
    coins_won: Amount = 0  # In the last fight.
    picks: list[GainKind] = field(default_factory=list)
    wares: list[Ware] = field(default_factory=list)
    can_remove: bool = False  # The pedlar takes one card a visit.
    removals: Amount = 0
    moves: Amount = 0
    tallies: Tallies = field(default_factory=Tallies)
    edition: int = field(default=1, metadata=_NEW)
    keepsakes: list[Keepsake] = field(default_factory=list, metadata=_NEW)
    keepsakes_offered: list[Keepsake] = field(default_factory=list, metadata=_NEW)
    curios: list[Curio] = field(default_factory=list, metadata=_NEW)
    inspiration_won: Amount = field(default=0, metadata=_NEW)  # In the last fight.
    tonic_won: Tonic | None = field(default=None, metadata=_NEW)
    tonic_sold: bool = field(default=False, metadata=_NEW)  # The belt had no room for it.
    ascension: Ascension = field(default=0, metadata=_NEW)
    locked: tuple[Name, ...] = field(default=(), metadata=_NEW)  # The locks that are still shut.
    content: Content = field(kw_only=True, metadata=UNSAVED)  # As its ascension leaves it.
    chorus: Chorus = field(default=TWELVE_BAR, metadata=UNSAVED)
    events: list[Event] = field(default_factory=list, metadata=UNSAVED)

    @property
    def tuning(self) -> Tuning:
        return self.content.tuning

    @property
    def inspiration(self) -> int:
        return self.hero.inspiration

    @property
    def tonics(self) -> tuple[Tonic, ...]:
        return self.hero.tonics

    @property
    def wider(self) -> int:
        """How many more choices Inspiration adds to each reward."""
        table = self.tuning.inspiration
        return sum(self.inspiration >= needed for needed in table.wider_at) if table else 0

    @property
    def free_bars(self) -> frozenset[int]:
        return self.chorus.free.union(self.bends(Bend.FREE_BAR))

    @property
    def stomp(self) -> int:
        if self.character.rule is not Rule.HARD_LUCK:
            return hard_luck.BASE_STOMP
        hero = self.hero
        return self.battle.stomp if self.battle else hard_luck.stomp(hero.health, hero.max_health)

    @property
    def health_for_more_stomp(self) -> int:
        health = self.battle.felt_health if self.battle else self.hero.health
        return hard_luck.health_for_more_stomp(health, self.hero.max_health)

    def bends(self, rule: Bend) -> list[int]:
        """The amount of each effect by which a boon or a keepsake changes the rule."""
        sources: tuple[Boon | Keepsake, ...] = (*self.boons, *self.keepsakes)
        return [each.amount for source in sources for each in source.effects if each.rule is rule]

    @property
    def act_number(self) -> int:
        return self.content.acts.index(self.act) + 1

    @property
    def place(self) -> Place | None:
        """Where on the map the hero stands."""
        stop = self.chart[len(self.route) - 1][self.route[-1]] if self.route else None
        return stop.place if stop else None

    @property
    def exits(self) -> tuple[int, ...]:
        if not self.route:
            return tuple(lane for lane, stop in enumerate(self.chart[0]) if stop)
        stop = self.chart[len(self.route) - 1][self.route[-1]]
        return stop.exits if stop else ()

    @property
    def over(self) -> bool:
        return self.phase in _ENDS

    @property
    def level_ups_owed(self) -> int:
        return self.level - 1 - len(self.boons)

    @property
    def rest_health(self) -> int:
        """What resting would heal."""
        hero, left = self.hero, max(0, 100 - sum(self.bends(Bend.POOR_REST)))
        healed = hero.max_health * self.tuning.rest_percent * left // 100**2
        return min(hero.max_health - hero.health, healed)

    @property
    def removal_price(self) -> int:
        pedlar = self.tuning.pedlar
        return self.haggled(pedlar.removal_price + pedlar.removal_rise * self.removals)

    def haggled(self, price: int) -> int:
        price += price * self.tuning.pedlar.markup_percent // 100
        return price * max(0, 100 - sum(self.bends(Bend.DISCOUNT))) // 100

    def pickable(self, purpose: GainKind) -> list[int]:
        """The places in the deck of the cards that can be upgraded, removed or copied."""
        if purpose is GainKind.UPGRADE:
            return [place for place, card in enumerate(self.deck) if not card.upgraded]
        if purpose is GainKind.REMOVE and len(self.deck) <= self.tuning.smallest_deck:
            return []
        return list(range(len(self.deck)))
