"""A whole run as plain data. `run.py` moves it on."""

from dataclasses import dataclass, field
from enum import StrEnum, auto
from typing import Annotated

from rules.core import UNSAVED, Between, Dice, Seed
from rules.modes.daydream import tuning
from rules.modes.daydream.chart import Chart, Lane, Place
from rules.modes.daydream.events import Event
from rules.modes.daydream.model import (
    Act,
    Boon,
    Card,
    Character,
    Content,
    Encounter,
    Gift,
    Happening,
)
from rules.modes.daydream.state import Battle, Count, Hero
from rules.modes.daydream.twelve_bar import TWELVE_BAR, Chorus

Level = Annotated[int, Between(1, tuning.MAX_LEVEL)]


class Phase(StrEnum):
    MAP = auto()
    BATTLE = auto()
    REWARD = auto()
    LEVEL_UP = auto()
    REST = auto()
    PEDLAR = auto()
    EVENT = auto()
    PICK = auto()  # A card of the deck, for a boon or an event.
    WON = auto()
    KILLED = auto()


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
    fights: Count = 0  # Begun.
    fights_won: Count = 0
    elites: Count = 0
    bosses: Count = 0
    foes: Count = 0
    cards: Count = 0
    free_cards: Count = 0
    breath_saved: Count = 0
    damage: Count = 0
    best_card: Count = 0  # The most damage that one card has dealt.


@dataclass(frozen=True, slots=True)
class Ware:
    card: Card
    price: Count
    sold: bool = False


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
    level: Level = 1
    fame: Count = 0  # Toward the next level.
    boons: list[Boon] = field(default_factory=list)  # One for each level-up that is settled.
    cards_offered: list[Card] = field(default_factory=list)
    boons_offered: list[Boon] = field(default_factory=list)
    coins_won: Count = 0  # In the last fight.
    picks: list[Gift] = field(default_factory=list)
    wares: list[Ware] = field(default_factory=list)
    can_remove: bool = False  # The pedlar takes one card a visit.
    removals: Count = 0
    moves: Count = 0
    tallies: Tallies = field(default_factory=Tallies)
    content: Content = field(kw_only=True, metadata=UNSAVED)
    chorus: Chorus = field(default=TWELVE_BAR, metadata=UNSAVED)
    events: list[Event] = field(default_factory=list, metadata=UNSAVED)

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
        return self.phase in (Phase.WON, Phase.KILLED)

    @property
    def level_ups_owed(self) -> int:
        return self.level - 1 - len(self.boons)

    @property
    def rest_health(self) -> int:
        """What resting would heal."""
        hero = self.hero
        return min(hero.max_health - hero.health, hero.max_health * tuning.REST_PERCENT // 100)

    @property
    def removal_price(self) -> int:
        return tuning.REMOVAL_PRICE + tuning.REMOVAL_RISE * self.removals

    def pickable(self, purpose: Gift) -> list[int]:
        """The places in the deck of the cards that can be upgraded, removed or copied."""
        if purpose is Gift.UPGRADE:
            return [place for place, card in enumerate(self.deck) if not card.upgraded]
        if purpose is Gift.REMOVE and len(self.deck) <= tuning.SMALLEST_DECK:
            return []
        return list(range(len(self.deck)))
