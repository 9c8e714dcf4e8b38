"""A fight as plain data that can be copied, and the numbers that can be read off it."""

from dataclasses import dataclass, field
from typing import Annotated

from rules.core import UNSAVED, Between, Dice
from rules.modes.daydream.events import Event
from rules.modes.daydream.model import Act, Boon, Card, Content, FoeKind, FoeMove, Verb
from rules.modes.daydream.twelve_bar import BARS, TWELVE_BAR, Chorus

MAX_HAND = 10  # As many as the screen can fan out.

Amount = Annotated[int, Between(0, 10**9)]
MaxHealth = Annotated[int, Between(1, 10**9)]


@dataclass(slots=True)
class Hero:
    """What the character carries from fight to fight."""

    health: Amount
    max_health: MaxHealth
    bar: Annotated[int, Between(1, BARS)] | None  # The next card's bar; None without Twelve Bar.
    coins: Amount
    breath_per_turn: Annotated[int, Between(1, 99)]
    cards_per_turn: Annotated[int, Between(1, 99)]

    def copy(self) -> "Hero":
        return Hero(
            self.health,
            self.max_health,
            self.bar,
            self.coins,
            self.breath_per_turn,
            self.cards_per_turn,
        )


@dataclass(slots=True)
class Foe:
    kind: FoeKind
    health: Amount
    max_health: MaxHealth
    move: str  # The key of the move he intends.
    block: Amount = 0
    grit: Amount = 0
    shaken: Amount = 0
    hushed: Amount = 0
    blues: Amount = 0
    lost: Amount = 0  # Health lost to cards this turn.
    wounded: bool = False

    @property
    def intent(self) -> FoeMove:
        return self.kind.moves[self.move]

    @property
    def coming(self) -> FoeMove:
        """The attack that he is warning of."""
        return self.kind.moves[self.kind.after(self.move)[0]]

    def copy(self) -> "Foe":
        return Foe(
            self.kind,
            self.health,
            self.max_health,
            self.move,
            self.block,
            self.grit,
            self.shaken,
            self.hushed,
            self.blues,
            self.lost,
            self.wounded,
        )


@dataclass(slots=True)
class Battle:
    act: Act
    boons: list[Boon]
    foes: list[Foe]  # The fallen keep their places.
    shuffle_dice: Dice
    foe_dice: Dice
    draw: list[Card]  # The last is on top.
    hand: list[Card] = field(default_factory=list)
    discard: list[Card] = field(default_factory=list)
    # Cards played this turn. They join the discards as it ends, so that no turn can loop.
    played: list[Card] = field(default_factory=list)
    faded: list[Card] = field(default_factory=list)
    grooves: list[Card] = field(default_factory=list)
    promised: list[Card] = field(default_factory=list)  # Those with an effect for next turn.
    turn: Amount = 0
    breath: Amount = 0
    block: Amount = 0
    grit: Amount = 0
    resonance: Amount = 0
    shaken: Amount = 0
    hushed: Amount = 0
    cards_this_turn: Amount = 0
    paid_this_turn: bool = False
    choosing: Verb | None = None
    choices_left: Amount = 0
    # The run lends these; `None` only between decoding a save and `Run.lend`.
    content: Content = field(default=None, metadata=UNSAVED)  # type: ignore[assignment]
    hero: Hero = field(default=None, metadata=UNSAVED)  # type: ignore[assignment]
    chorus: Chorus = field(default=TWELVE_BAR, metadata=UNSAVED)
    events: list[Event] = field(default_factory=list, metadata=UNSAVED)

    def copy(self) -> "Battle":
        """A fight that can be played on without changing this one, its hero or its dice."""
        return Battle(
            self.act,
            self.boons,
            [foe.copy() for foe in self.foes],
            self.shuffle_dice.copy(),
            self.foe_dice.copy(),
            self.draw[:],
            self.hand[:],
            self.discard[:],
            self.played[:],
            self.faded[:],
            self.grooves[:],
            self.promised[:],
            self.turn,
            self.breath,
            self.block,
            self.grit,
            self.resonance,
            self.shaken,
            self.hushed,
            self.cards_this_turn,
            self.paid_this_turn,
            self.choosing,
            self.choices_left,
            self.content,
            self.hero.copy(),
            self.chorus,
            [],
        )

    @property
    def next_is_free(self) -> bool:
        return self.hero.bar in self.chorus.free

    @property
    def standing(self) -> list[int]:
        return [place for place, foe in enumerate(self.foes) if foe.health]

    @property
    def over(self) -> bool:
        for foe in self.foes:
            if foe.health:
                return not self.hero.health
        return True

    def price(self, card: Card) -> int:
        """The Breath that the card would take if it were played next."""
        return 0 if self.hero.bar in self.chorus.free else card.cost

    def scaled(self, amount: int) -> int:
        """One of a foe's numbers as this act makes it."""
        return (amount * self.act.damage + 50) // 100

    def threat(self, foe: Foe) -> int:
        """What each blow of the foe's attack will deal, before Block."""
        damage = foe.intent.damage
        return blow(self.scaled(damage) + foe.grit, foe.hushed, self.shaken) if damage else 0

    def threat_next_turn(self, foe: Foe) -> int:
        """The same for the attack that he is warning of, if nothing else changes him."""
        damage = self.scaled(foe.coming.damage) + foe.grit + foe.intent.grit
        return blow(damage, foe.hushed > 1, self.shaken > 1)


def blow(damage: int, hushed: int, shaken: int) -> int:
    """A Hushed attacker deals a quarter less, and a Shaken target takes half as much again."""
    return damage * (3 if hushed else 4) * (3 if shaken else 2) // 8
