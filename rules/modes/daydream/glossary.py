"""The game's own words, each with the tip that explains it."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from rules.modes.daydream import phrases
from rules.modes.daydream.model import Card, Keyword, Kind
from rules.modes.daydream.vocabulary import Effect, Per, Verb

# Each is an attribute of the fight or of a foe, a key of `TERMS`, and the name of an icon.
STATUSES = (
    *("grit", "resonance", "shaken", "hushed", "blues"),
    *("echo", "swagger", "step", "winded", "dazed"),
)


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
    "free": Term(
        "Free bar", "Bar 4, 8, 11 or 12, or 6 with the Spare Reed. Its card costs no Breath."
    ),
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
    "restless": Term("Restless", "From turn {n}, enemies gain more Grit every turn."),
    "inspiration": Term(
        "Inspiration", "Earned by winning fights in style. Rewards get rarer and wider as it rises."
    ),
    "echo": Term("Echo", "Your next Attack or Skill takes effect twice. Each point is one card."),
    "swagger": Term("Swagger", "Each point adds 1 to your Stomp until the turn ends."),
    "step": Term(
        "Step",
        "You take one by playing an Attack straight after a Skill, or a Skill straight after "
        "an Attack. They are counted afresh each turn.",
    ),
    "after": Term("After", "The card just before this one, in this turn, was of that kind."),
    "winded": Term("Winded", "Your next turn starts with that much less Breath."),
    "dazed": Term(
        "Dazed", "Skips its move for that many turns, then carries on where it left off."
    ),
    "junk": Term("Junk", "A card of no use, such as Trouble. It can still be played."),
    "keepsake": Term("Keepsake", "It changes a rule for the rest of the run."),
    "tonic": Term("Tonic", "Drink it once, in any fight. It takes no Breath and is not a bar."),
}

# The key of each term as a phrase may spell it.
SPELLINGS = {term.name.lower(): key for key, term in TERMS.items()} | {
    "fades": "fade",
    "faded": "fade",
    "after an attack": "after",
    "after a skill": "after",
}
_UNMARKED = {Per.STOMP: "<Stomp>", Per.SPENT: "<Resonance>", Per.GUARD: "<Block>"}


def terms_in(effects: Iterable[Effect]) -> list[str]:
    """The keys of the terms that these effects use, in order, each once."""
    words: list[str] = []
    for each in effects:
        words += [phrases.ON[each.on]] if each.on else []
        words += [phrases.WHEN[each.when]] if each.when else []
        words += [phrases.BENDS[each.rule] if each.rule else phrases.CLAUSES[each.do]]
        words += [_UNMARKED.get(each.per) or phrases.PER[each.per]] if each.per else []
        words += ["<Resonance>"] * bool(each.spend) + ["<pay>"] * (each.do is Verb.RECOUP)
    marked = re.findall("<(.*?)>", " ".join(words))
    return list(dict.fromkeys(SPELLINGS[word.lower()] for word in marked))


def terms_on(card: Card) -> list[str]:
    keys = ["groove"] if card.kind is Kind.GROOVE else []
    keys += terms_in(card.effects) + [word.value for word in Keyword if word in card.keywords]
    return list(dict.fromkeys(keys))
