"""What a foe is about to do, and what is peculiar about it, in words with the present numbers."""

# The multiplication sign is meant.
# ruff: noqa: RUF001

from collections.abc import Callable
from typing import NamedTuple

from rules.modes.daydream.glossary import TERMS
from rules.modes.daydream.model import Look, Tell
from rules.modes.daydream.state import Battle, Foe
from rules.modes.daydream.twelve_bar import BARS, PHRASE
from rules.modes.daydream.vocabulary import Bend

WORDS = {
    "attack": "Attacks for {harm}.",
    "harm": "{n} damage",
    "harm times": "{n} damage, {times} times",
    "next": "Next: {n}",
    "aim": "Takes aim, to throw next turn for {harm}.",
    "wind up": "Gets ready to attack next turn for {harm}.",
    "ward": "Paints the ward, which burns next turn for {harm}.",
    "short": "It hits for {n} less with each card you play this turn, up to {cards} cards.",
    "long": "It hits for {n} more with each card you play this turn.",
    "block": "Gains {n} <Block>.",
    "grit": "Gains {n} <Grit>.",
    "rally": "Gives all enemies {n} <Grit>.",
    "mend": "Heals all enemies by {n} health.",
    "shaken": "Gives you {n} <Shaken>.",
    "hushed": "Gives you {n} <Hushed>.",
    "winded": "Leaves you <Winded>: {n} less <Breath> next turn.",
    "steal": "Takes up to {n} of your coins, for good.",
    "junk": "Adds {n} × {card} to your discards.",
    "summon": "Calls in another enemy: {foe}.",
    "dazed": "Is <Dazed>, and skips its move this turn.",
    "spoil name": "Taking aim",
    "spoil": "Take {n} more of its health with cards this turn, and it must aim again.",
    "cue name": "On cue",
    "cue": "Hits you for {n} as soon as you play bar {bars}. <Block> stops it.",
    "cue counted": "Counts your cards in twelves, and hits you for {n} as soon as you play "
    "number {bars}. <Block> stops it.",
    "cue in": "That is {cards} cards from now.",
    "cue now": "That is your next card.",
    "cue label": "{n} in {cards}",
    "or": "{first} or {second}",
    "feeds name": "Freeloader",
    "feeds": "Gains {n} <Grit> whenever you play a card that takes no <Breath>.",
    "bored name": "Heard it before",
    "bored": "Gains {n} <Block> whenever you play two cards of one kind in a row, such as two "
    "Attacks.",
    "thick name": "Thick",
    "thick": "Each hit of your cards deals {n} less damage to it.",
    "wispy name": "Wispy",
    "wispy": "No hit of your cards deals more than {n} damage to it.",
    "bursts name": "Bursts",
    "bursts": "When it falls, it deals {n} damage to the other enemies.",
}


class Part(NamedTuple):
    icon: str
    label: str  # What is written by the icon.
    sentence: str


class Trait(NamedTuple):
    icon: str
    label: str
    name: str
    meaning: str


def intent(battle: Battle, foe: Foe, tr: Callable[[str], str] = str) -> list[Part]:
    """Each part of the foe's next move."""
    move, parts = foe.intent, list[Part]()

    def say(icon: str, words: str, label: str = "", **values: object) -> None:
        parts.append(Part(icon, label, tr(WORDS[words]).format(**values)))

    def blows(damage: int, times: int) -> tuple[str, str]:
        harm = tr(WORDS["harm times" if times > 1 else "harm"]).format(n=damage, times=times)
        return f"{damage}×{times}" if times > 1 else str(damage), harm

    if foe.dazed:
        say("dazed", "dazed")
    if move.damage:
        label, harm = blows(battle.threat(foe), move.times)
        say("attack", "attack", label, harm=harm)
    if move.tell:
        label, harm = blows(battle.threat_next_turn(foe), foe.coming.times)
        bodily = move.tell is Tell.AIM and foe.coming.look not in (Look.GARLIC, Look.CROSS)
        words = "wind up" if bodily else move.tell
        say(move.tell, words, tr(WORDS["next"]).format(n=label), harm=harm)
    for words, amount in (
        ("short", battle.scaled(move.short) * (battle.cards_this_turn < PHRASE)),
        ("long", battle.scaled(move.long)),
        ("block", battle.scaled(move.block)),
        ("grit", move.grit + battle.restless),
        ("rally", move.rally),
        ("mend", battle.scaled(move.mend)),
        ("shaken", move.shaken * (Bend.STEADY not in battle.bent)),
        ("hushed", move.hushed * (Bend.STEADY not in battle.bent)),
        ("winded", move.winded),
        ("steal", move.steal),
    ):
        if amount:
            say("grit" if words == "rally" else words, words, n=amount, cards=PHRASE)
    if move.junk:
        say("junk", "junk", n=move.copies, card=tr(battle.content.cards[move.junk].name))
    if move.summon:
        say("summon", "summon", foe=tr(battle.content.foes[move.summon].name))
    return parts


def traits(battle: Battle, foe: Foe, tr: Callable[[str], str] = str) -> list[Trait]:
    """What is always true of the foe, and the damage that would spoil his aim."""
    kind, found = foe.kind, [_cue(battle, foe, tr)] if foe.kind.cue else []
    for words, amount in (
        ("spoil", foe.intent.spoil and battle.scaled(foe.intent.spoil) - foe.lost),
        ("feeds", kind.feeds),
        ("bored", battle.scaled(kind.bored)),
        ("thick", kind.thick),
        ("wispy", battle.scaled(kind.wispy)),
        ("bursts", battle.scaled(kind.bursts)),
    ):
        if amount:
            name, meaning = tr(WORDS[f"{words} name"]), tr(WORDS[words]).format(n=amount)
            found.append(Trait("aim" if words == "spoil" else words, str(amount), name, meaning))
    for key in ("spikes", "vengeful", "leader"):
        if amount := getattr(kind, key):
            found.append(Trait(key, "" if amount is True else str(amount), *map(tr, TERMS[key])))
    return found


def cards_to_cue(battle: Battle, foe: Foe) -> int:
    """1 if the very next card is his cue."""
    return 1 + min((bar - battle.beat) % BARS for bar in foe.kind.cue)


def _cue(battle: Battle, foe: Foe, tr: Callable[[str], str]) -> Trait:
    damage, cards = battle.scaled(foe.kind.cue_damage), cards_to_cue(battle, foe)
    *others, bars = map(str, foe.kind.cue)
    if others:
        bars = tr(WORDS["or"]).format(first=", ".join(others), second=bars)
    rule = tr(WORDS["cue" if battle.hero.bar else "cue counted"]).format(n=damage, bars=bars)
    soon = tr(WORDS["cue in" if cards > 1 else "cue now"]).format(cards=cards)
    label = tr(WORDS["cue label"]).format(n=damage, cards=cards)
    return Trait("cue", label, tr(WORDS["cue name"]), f"{rule} {soon}")
