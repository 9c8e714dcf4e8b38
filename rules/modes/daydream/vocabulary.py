"""The small language in which cards, boons, keepsakes and tonics say what they do."""

from dataclasses import field
from enum import StrEnum, auto
from typing import Annotated, Literal

from rules.core import Between, require
from rules.core.frozen import Frozen
from rules.core.tables import KeyOf
from rules.modes.daydream.tuning import Number
from rules.modes.daydream.twelve_bar import BARS

Times = Annotated[int, Between(1, 20)]
Bars = Annotated[tuple[Annotated[int, Between(1, BARS)], ...], Between(0, 4)]
CardKey = Annotated[str, KeyOf("Card")]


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
    ECHO = auto()
    SWAGGER = auto()
    WINDED = auto()
    DAZED = auto()
    GROW = auto()  # Max health, for the run.
    STOW = auto()  # Adds a card to the discards.
    STRIP = auto()  # Takes a foe's Block.
    SAP = auto()  # Takes a foe's Grit.
    SINK = auto()  # Pays just enough health to raise the Stomp.
    RECOUP = auto()  # Heals what was paid this turn.
    CLEANSE = auto()
    AGAIN = auto()  # The card goes back to the hand.
    MIMIC = auto()  # Copies the turn's last Attack.
    FETCH = auto()  # Draws the costliest card.
    POLISH = auto()  # Upgrades the hand for the fight.
    KEEP = auto()  # The hand stays this turn.
    TOSS = auto()  # Discards the hand.
    PURGE = auto()  # The junk in hand Fades.
    BEND = auto()  # Changes a rule.


AT_FOES = frozenset(
    {Verb.DAMAGE, Verb.SHAKEN, Verb.HUSHED, Verb.BLUES, Verb.DAZED, Verb.STRIP, Verb.SAP}
)
CHOICES = frozenset({Verb.DISCARD, Verb.BANISH, Verb.RECALL})
MAKE_CARDS = frozenset({Verb.CONJURE, Verb.STOW})
COUNTLESS = frozenset(list(Verb)[list(Verb).index(Verb.STRIP) :])  # They need no amount.


class Per(StrEnum):
    """What an effect's amount grows with."""

    STOMP = auto()
    RESONANCE = auto()
    SPENT = auto()  # Resonance, all of which the effect uses up.
    BLOCK = auto()
    PLAYED = auto()
    BAR = auto()
    BLUES = auto()
    GUARD = auto()  # Block, all of which the effect uses up.
    THREAT = auto()  # The damage that the target intends.
    COST = auto()  # Of the card that set the effect off.
    LAST_COST = auto()
    FREES = auto()  # Free bars played this fight.
    WAIT = auto()  # Paid bars before the next free one.
    STEP = auto()
    PAID = auto()
    TAKEN = auto()  # Health lost in the foes' last turn.
    DISCARDED = auto()
    HAND = auto()
    BREATH = auto()
    JUNK = auto()  # In hand.
    ALL_JUNK = auto()  # In any pile, the Faded one too.
    FADED = auto()
    GROOVES = auto()
    FOES = auto()
    TURN = auto()
    REPLAYS = auto()
    INSPIRATION = auto()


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
    NOT_FREE = auto()
    AFTER_FREE = auto()
    AFTER_ATTACK = auto()
    AFTER_SKILL = auto()
    ROSE = auto()
    ODD = auto()
    EVEN = auto()
    BREATHLESS = auto()
    EMPTY_HAND = auto()
    NO_BLOCK = auto()
    NO_ATTACKS = auto()
    JUNK = auto()
    ALONE = auto()
    BLUE = auto()
    WOUNDED = auto()
    UNHURT = auto()
    RESTING = auto()


ABOUT_THE_TARGET = frozenset(
    {When.SHAKEN, When.ATTACKING, When.FATAL, When.BLUE, When.WOUNDED, When.UNHURT, When.RESTING}
)
PER_TARGET = frozenset({Per.BLUES, Per.THREAT})


class On(StrEnum):
    """What sets off an effect that does not happen as its card is played."""

    NEXT_TURN = auto()
    HELD = auto()  # The turn ends with the card in hand.
    DISCARDED = auto()  # Another card discards this one.
    FIGHT_START = auto()
    TURN_START = auto()
    TURN_END = auto()
    FREE_BAR = auto()
    QUICK_CARD = auto()
    ATTACK = auto()
    PAYMENT = auto()
    STRUCK = auto()
    KILL = auto()
    CARD = auto()
    HEAVY_CARD = auto()
    GROOVE = auto()
    JUNK = auto()
    STEP = auto()
    RISE = auto()  # A card raises the Stomp.
    DISCARD = auto()
    FADE = auto()
    HEAL = auto()
    SPEND = auto()
    BLOCKED = auto()
    SHUFFLE = auto()


LASTING = frozenset(On) - {On.NEXT_TURN, On.HELD, On.DISCARDED}


class Bend(StrEnum):
    """A rule that a keepsake or a Groove changes. `phrases.py` says how."""

    FREE_BAR = auto()
    EASY_MUSE = auto()
    LOW_LINE = auto()
    STOMP_STAYS = auto()
    PAY_WITH_BLOCK = auto()
    SPARED = auto()
    REFUND = auto()
    KEEP_BLOCK = auto()
    KEEP_BREATH = auto()
    KEEP_COSTLIEST = auto()
    KEEP_HAND = auto()
    CARD_LIMIT = auto()
    QUICK_DAMAGE = auto()
    PIERCE = auto()
    SPILL = auto()
    DEEP_SHAKEN = auto()
    STEADY = auto()
    BLUES_STAY = auto()
    BLUES_SPREAD = auto()
    RING_ON = auto()
    FOE_GRIT = auto()
    DOUBLE_TONICS = auto()
    REST_TONIC = auto()
    REST_BOTH = auto()
    POOR_REST = auto()
    DISCOUNT = auto()
    NO_COINS = auto()
    FINE_ATTACKS = auto()
    SKIP_HEALTH = auto()


class Effect(Frozen):
    """It is worth `amount + each * per`, and happens `times` times."""

    do: Verb
    amount: Number = 0
    times: Times = 1
    to: Literal["one", "all"] = "one"
    per: Per | None = None
    each: Annotated[int, Between(1, 99)] = 1
    when: When | None = None
    spend: Number = 0  # Resonance that it needs, and uses.
    on: On | None = None
    card: CardKey = ""  # What it conjures or stows.
    bars: Bars = ()  # It happens on these bars alone.
    once: bool = False  # A turn.
    rule: Bend | None = None
    # Worked out once, since every play asks.
    to_all: bool = field(init=False)
    at_foes: bool = field(init=False)
    may_fail: bool = field(init=False)
    uses_up: bool = field(init=False)  # Resonance or Block.

    def __post_init__(self) -> None:
        note = object.__setattr__
        note(self, "to_all", self.to == "all")
        note(self, "at_foes", self.do in AT_FOES)
        note(self, "may_fail", bool(self.when or self.spend or self.bars))
        note(self, "uses_up", bool(self.spend) or self.per in (Per.SPENT, Per.GUARD))

    @property
    def needs_a_target(self) -> bool:
        at_one_foe = self.at_foes and not self.to_all
        return at_one_foe or self.when in ABOUT_THE_TARGET or self.per in PER_TARGET

    @property
    def lasts(self) -> bool:
        return self.on in LASTING or self.do is Verb.BEND

    def check(self) -> None:
        do, on, per = self.do, self.on, self.per
        require(self.amount or per or do in COUNTLESS, "amount", 'expected at least 1, or a "per"')
        require(self.times == 1 or do is Verb.DAMAGE, "times", "only damage repeats")
        require(not self.to_all or do in AT_FOES, "to", f"{do} is not aimed at foes")
        require(self.each == 1 or per, "each", 'it needs a "per"')
        require(bool(self.card) == (do in MAKE_CARDS), "card", "conjure and stow alone name a card")
        require(bool(self.rule) == (do is Verb.BEND), "rule", "bend alone names a rule")
        require(not (self.rule and (on or per or self.may_fail)), "rule", "it always holds")
        require(not self.once or on in LASTING, "once", 'it needs an "on" that lasts')
        require(do is not Verb.AGAIN or self.when, "when", "a card that always returns never ends")
        if self.rule is Bend.FREE_BAR:
            require(1 <= self.amount <= BARS, "amount", f"expected a bar from 1 to {BARS}")
        if on:
            require(per not in (Per.BAR, *PER_TARGET), "per", f'{per} cannot go with "on"')
            require(do not in (*CHOICES, Verb.AGAIN), "do", f'{do} cannot go with "on"')
            require((on, do) != (On.PAYMENT, Verb.PAY), "on", "paying for paying would never end")
            aimed = on is On.STRUCK or not self.needs_a_target
            require(aimed, "to", f'nobody is targeted on {on}, so it must be "all"')
