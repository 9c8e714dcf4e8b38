"""A fight as plain data that can be copied, and the numbers that can be read off it."""

from dataclasses import dataclass, field, fields
from operator import attrgetter
from typing import Annotated

from rules.core import UNSAVED, Between, Dice, saved
from rules.modes.daydream import hard_luck
from rules.modes.daydream.events import Event
from rules.modes.daydream.model import (
    MAX_COST,
    Act,
    Boon,
    Card,
    Content,
    FoeKind,
    FoeMove,
    Keepsake,
    Tonic,
)
from rules.modes.daydream.twelve_bar import BARS, PHRASE, TWELVE_BAR, Chorus
from rules.modes.daydream.vocabulary import Bend, Effect, On, Per, Verb

MAX_HAND = 10  # As many as the screen can fan out.

Amount = Annotated[int, Between(0, 10**9)]
MaxHealth = Annotated[int, Between(1, 10**9)]
# What waits for each trigger, with the key of the keepsake that it belongs to, if any.
Waiting = dict[On, tuple[tuple[Effect, str], ...]]

_NEW = saved(since=2)
_IN_A_DAZE = FoeMove("dazed")


@dataclass(slots=True)
class Hero:
    """What the character carries from fight to fight."""

    health: Amount
    max_health: MaxHealth
    bar: Annotated[int, Between(1, BARS)] | None  # The next card's bar; None without Twelve Bar.
    coins: Amount
    breath_per_turn: Annotated[int, Between(1, 99)]
    cards_per_turn: Annotated[int, Between(1, 99)]
    inspiration: Amount = field(default=0, metadata=_NEW)
    tonics: tuple[Tonic, ...] = field(default=(), metadata=_NEW)

    def copy(self) -> "Hero":
        return Hero(*_OF_HERO(self))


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
    dazed: Amount = field(default=0, metadata=_NEW)

    @property
    def intent(self) -> FoeMove:
        return _IN_A_DAZE if self.dazed else self.kind.moves[self.move]

    @property
    def coming(self) -> FoeMove:
        """The attack that he is warning of."""
        return self.kind.moves[self.kind.after(self.move)[0]]

    def copy(self) -> "Foe":
        return Foe(*_OF_FOE(self))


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
    echo: Amount = field(default=0, metadata=_NEW)
    swagger: Amount = field(default=0, metadata=_NEW)
    winded: Amount = field(default=0, metadata=_NEW)
    setlist: tuple[Card, ...] = field(default=(), metadata=_NEW)  # Every card played, in order.
    frees: Amount = field(default=0, metadata=_NEW)  # Free bars played.
    bled: Amount = field(default=0, metadata=_NEW)  # Health paid and not won back.
    lowest: Amount = field(default=0, metadata=_NEW)  # The health that the Stomp stays at, or 0.
    spared: bool = field(default=False, metadata=_NEW)  # A keepsake has stopped a killing blow.
    taken: Amount = field(default=0, metadata=_NEW)  # Health lost in the foes' last turn.
    # These start again each turn.
    steps: Amount = field(default=0, metadata=_NEW)
    paid: Amount = field(default=0, metadata=_NEW)
    recouped: Amount = field(default=0, metadata=_NEW)
    discarded: Amount = field(default=0, metadata=_NEW)
    first_stomp: Amount = field(default=0, metadata=_NEW)
    keeping: bool = field(default=False, metadata=_NEW)
    fired: tuple[str, ...] = field(default=(), metadata=_NEW)  # Effects that happen once a turn.
    # The run lends these; `None` only between decoding a save and `Run.lend`.
    content: Content = field(default=None, metadata=UNSAVED)  # type: ignore[assignment]
    hero: Hero = field(default=None, metadata=UNSAVED)  # type: ignore[assignment]
    chorus: Chorus = field(default=TWELVE_BAR, metadata=UNSAVED)
    events: list[Event] = field(default_factory=list, metadata=UNSAVED)
    keepsakes: tuple[Keepsake, ...] = field(default=(), metadata=UNSAVED)
    # These two are replaced whole when they change, so that copies can share them.
    waiting: Waiting = field(default_factory=dict, metadata=UNSAVED)
    bent: dict[Bend, int] = field(default_factory=dict, metadata=UNSAVED)
    firing: tuple[On, ...] = field(default=(), metadata=UNSAVED)

    def copy(self) -> "Battle":
        """A fight that can be played on without changing this one, its hero or its dice."""
        twin = Battle(*_OF_BATTLE(self))
        twin.foes, twin.hero, twin.events = [foe.copy() for foe in self.foes], self.hero.copy(), []
        twin.shuffle_dice, twin.foe_dice = self.shuffle_dice.copy(), self.foe_dice.copy()
        twin.draw, twin.hand, twin.discard = self.draw[:], self.hand[:], self.discard[:]
        twin.played, twin.faded = self.played[:], self.faded[:]
        twin.grooves, twin.promised = self.grooves[:], self.promised[:]
        return twin

    def rewire(self) -> None:
        """Sort the effects of the boons, keepsakes and Grooves by what they wait for."""
        self.waiting, self.bent = {}, {}
        sources: tuple[Boon | Keepsake | Card, ...] = (*self.boons, *self.keepsakes, *self.grooves)
        for source in sources:
            self._wire(source.effects, source.key if type(source) is Keepsake else "")

    def begin_groove(self, card: Card) -> None:
        self.grooves.append(card)
        self.waiting, self.bent = self.waiting.copy(), self.bent.copy()
        self._wire(card.effects, "")

    def _wire(self, effects: tuple[Effect, ...], keepsake: str) -> None:
        for effect in effects:
            if effect.rule:
                self.bent[effect.rule] = self.bent.get(effect.rule, 0) + effect.amount
            elif effect.on:
                self.waiting[effect.on] = (*self.waiting.get(effect.on, ()), (effect, keepsake))

    @property
    def this_turn(self) -> tuple[Card, ...]:
        """The cards played so far this turn, not counting one that is still taking effect."""
        return self.setlist[-self.cards_this_turn :] if self.cards_this_turn else ()

    @property
    def last_card(self) -> Card | None:
        return self.setlist[-1] if self.cards_this_turn and self.setlist else None

    @property
    def step(self) -> int:
        """The Steps to show: none unless something in the fight has a use for them."""
        cards = (*self.hand, *self.draw, *self.discard, *self.played)
        counted = any(effect.per is Per.STEP for card in cards for effect in card.effects)
        return self.steps if counted or On.STEP in self.waiting else 0

    @property
    def beat(self) -> int:
        """The next card's bar as the foes hear it. Without Twelve Bar they count from the start."""
        return self.hero.bar or len(self.setlist) % BARS + 1

    @property
    def felt_health(self) -> int:
        """The health that sets the Stomp."""
        return min(self.hero.health, self.lowest) if self.lowest else self.hero.health

    @property
    def stomp(self) -> int:
        return hard_luck.stomp(self.felt_health, self.hero.max_health) + self.swagger

    @property
    def low(self) -> bool:
        return 100 * self.hero.health <= self.bent.get(Bend.LOW_LINE, 50) * self.hero.max_health

    @property
    def may_play(self) -> bool:
        limit = self.bent and self.bent.get(Bend.CARD_LIMIT)
        return not limit or self.cards_this_turn < limit

    @property
    def costliest(self) -> int:
        """The highest cost that the next card can have: -1 if no more may be played."""
        if self.bent and not self.may_play:
            return -1
        return MAX_COST if self.hero.bar in self.chorus.free else self.breath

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

    @property
    def restless(self) -> int:
        """The Grit that each foe gains this turn for the fight's length."""
        return max(0, self.turn + 1 - self.content.tuning.restless_turn)

    def price(self, card: Card) -> int:
        """The Breath that the card would take if it were played next."""
        return 0 if self.hero.bar in self.chorus.free else card.cost

    def scaled(self, amount: int) -> int:
        """One of a foe's numbers as this act makes it."""
        return (amount * self.act.damage + 50) // 100

    def threat(self, foe: Foe) -> int:
        """What each blow of the foe's attack will deal, before Block."""
        move, cards = foe.intent, self.cards_this_turn
        if not move.damage:
            return 0
        damage = self.scaled(move.damage) + foe.grit
        if move.short or move.long:
            damage += self.scaled(move.short) * max(0, PHRASE - cards)
            damage += self.scaled(move.long) * cards
        return blow(damage, foe.hushed, self.shaken) if foe.hushed or self.shaken else damage

    def strike(self, damage: int, card: Card | None, foe: Foe | None) -> int:
        """What one blow of a card deals before Block: to this foe, or to nobody in particular."""
        damage += self.grit
        if self.bent and card and not card.cost:
            damage += self.bent.get(Bend.QUICK_DAMAGE, 0)
        if not foe:
            return blow(damage, self.hushed, 0)
        if foe.shaken and Bend.DEEP_SHAKEN in self.bent:
            damage = blow(2 * damage, self.hushed, 0)
        elif foe.shaken or self.hushed:
            damage = blow(damage, self.hushed, foe.shaken)
        if foe.kind.thick:
            damage = max(0, damage - foe.kind.thick)
        return min(damage, self.scaled(foe.kind.wispy)) if foe.kind.wispy else damage

    def threat_next_turn(self, foe: Foe) -> int:
        """The same for the attack that he is warning of, as the next turn will first show it."""
        move, grit = foe.coming, foe.grit + foe.intent.grit + self.restless
        damage = self.scaled(move.damage) + self.scaled(move.short) * PHRASE + grit
        return blow(damage, foe.hushed > 1, self.shaken > 1)


def wear_off(who: Battle | Foe) -> None:
    """A turn has passed for the hero, or for a foe."""
    if who.shaken:
        who.shaken -= 1
    if who.hushed:
        who.hushed -= 1


def blow(damage: int, hushed: int, shaken: int) -> int:
    """A Hushed attacker deals a quarter less, and a Shaken target takes half as much again."""
    return damage * (3 if hushed else 4) * (3 if shaken else 2) // 8


_OF_HERO, _OF_FOE, _OF_BATTLE = (
    attrgetter(*(each.name for each in fields(kind))) for kind in (Hero, Foe, Battle)
)
