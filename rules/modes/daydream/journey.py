"""A whole run as plain data. `run.py` moves it on."""

from dataclasses import dataclass, field
from enum import StrEnum, auto
from typing import Annotated

from rules.core import UNSAVED, Between, Dice, Seed, saved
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
)
from rules.modes.daydream.state import Amount, Battle, Hero
from rules.modes.daydream.tuning import Tuning
from rules.modes.daydream.twelve_bar import TWELVE_BAR, Chorus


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


@dataclass(frozen=True, slots=True)
class Ware:
    card: Card
    price: Amount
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
    edition: int = field(default=1, metadata=saved(since=2))
    content: Content = field(kw_only=True, metadata=UNSAVED)
    chorus: Chorus = field(default=TWELVE_BAR, metadata=UNSAVED)
    events: list[Event] = field(default_factory=list, metadata=UNSAVED)

    @property
    def tuning(self) -> Tuning:
        return self.content.tuning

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
        return min(hero.max_health - hero.health, hero.max_health * self.tuning.rest_percent // 100)

    @property
    def removal_price(self) -> int:
        return self.tuning.pedlar.removal_price + self.tuning.pedlar.removal_rise * self.removals

    def pickable(self, purpose: GainKind) -> list[int]:
        """The places in the deck of the cards that can be upgraded, removed or copied."""
        if purpose is GainKind.UPGRADE:
            return [place for place, card in enumerate(self.deck) if not card.upgraded]
        if purpose is GainKind.REMOVE and len(self.deck) <= self.tuning.smallest_deck:
            return []
        return list(range(len(self.deck)))
