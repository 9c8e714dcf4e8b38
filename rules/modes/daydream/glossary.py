"""The game's own words, each with the tip that explains it."""

from collections.abc import Iterable
from typing import NamedTuple

from rules.modes.daydream.model import Card, Effect, Keyword, Kind, On, Per, Verb, When


class Term(NamedTuple):
    name: str
    meaning: str


TERMS = {
    "breath": Term("Breath", "Cards cost Breath. It comes back in full each turn."),
    "twelve_bar": Term(
        "Twelve Bar",
        "Each card he plays is one bar of twelve. On bars 4, 8, 11 and 12 any card is free. "
        "The count runs on from turn to turn and from fight to fight.",
    ),
    "hard_luck": Term(
        "Hard Luck",
        "Her Stomp sets the damage or Block of many of her cards. "
        "It is 4, plus 1 for each full tenth of her health that is missing.",
    ),
    "free": Term("Free bar", "Bar 4, 8, 11 or 12. The card played on it costs no Breath."),
    "stomp": Term(
        "Stomp", "4, plus 1 for each full tenth of health missing. The card's number counts it in."
    ),
    "quick": Term("0-cost", "The cost printed on the card is 0. A free bar does not make it so."),
    "block": Term("Block", "Each point stops 1 damage. It lasts one turn."),
    "grit": Term("Grit", "Each point adds 1 damage to every hit of an attack, all fight."),
    "resonance": Term("Resonance", "Does nothing until a card uses it. It lasts the fight."),
    "shaken": Term("Shaken", "Takes 50% more damage from attacks, for that many turns."),
    "hushed": Term("Hushed", "Deals 25% less damage with attacks, for that many turns."),
    "blues": Term("Blues", "Loses that much health before acting. Then it drops by 1."),
    "pay": Term("Pay", "Lose health, whatever your Block. It never takes your last point."),
    "hold": Term("Hold", "The card stays in your hand when the turn ends."),
    "fade": Term("Fade", "The card is gone until the fight ends, once played or chosen to Fade."),
    "opener": Term("Opener", "The card is in your first hand of every fight."),
    "groove": Term("Groove", "Play it once, and it works for the rest of the fight."),
    "spikes": Term("Spikes", "You take that much damage each time one of your cards hits it."),
    "vengeful": Term("Vengeful", "Gains that much Grit when another enemy falls."),
    "leader": Term("Leader", "The others flee when this one falls."),
    "restless": Term("Restless", "From turn 12, enemies gain more Grit every turn."),
}

_TERM_OF: dict[str | None, str] = {
    When.LEAD_IN: "free",
    On.FREE_BAR: "free",
    On.QUICK_CARD: "quick",
    On.PAYMENT: "pay",
    Per.SPENT: "resonance",
    Verb.BANISH: "fade",
}


def terms_in(effects: Iterable[Effect]) -> list[str]:
    """The keys of the terms that these effects use, in order, each once."""
    words: list[str | None] = []
    for effect in effects:
        words += [effect.on, effect.when, effect.do, effect.per]
        words += ["resonance"] if effect.spend else []
    keys = (_TERM_OF.get(word, word) for word in words)
    return list(dict.fromkeys(str(key) for key in keys if key in TERMS))


def terms_on(card: Card) -> list[str]:
    keys = ["groove"] if card.kind is Kind.GROOVE else []
    keys += terms_in(card.effects) + [word.value for word in Keyword if word in card.keywords]
    return list(dict.fromkeys(keys))
