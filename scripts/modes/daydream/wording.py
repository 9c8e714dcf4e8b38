"""The rules' generated words, translated and dressed for rich text."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from godot import tr

from rules.modes.daydream import glossary, text
from rules.modes.daydream.model import Boon, Card, Keepsake, Tonic
from rules.modes.daydream.run import Run
from rules.modes.daydream.vocabulary import Verb
from scripts.modes.daydream import art

_MARK = re.compile(r"<(?P<term>[^>]*)>|\[\+(?P<more>\d+)\]|\[-(?P<less>\d+)\]|\[|(?P<number>\d+)")
ON_PAPER = {"term": "#7a2f10", "more": "#0d7a24", "less": "#c4122a", "number": "#140a1e"}
ON_DARK = {"term": "#ffd76b", "more": "#7dff9b", "less": "#ff7a7a", "number": "#ffffff"}
_TERM_ICONS = {
    "twelve_bar": "harmonica",
    "hard_luck": "stomp",
    "pay": "heart",
    "quick": "note",
    "hold": "deck",
    "fade": "faded",
    "opener": "draw",
    "restless": "grit",
    "after": "step",
}


class Tip(NamedTuple):
    icon: str
    name: str
    meaning: str  # It may hold the marks of `rules.modes.daydream.text`.


def rich(marked: str, inks: dict[str, str] = ON_DARK) -> str:
    def dress(mark: re.Match[str]) -> str:
        if mark.lastgroup is None:
            return "[lb]"
        return f"[b][color={inks[mark.lastgroup]}]{mark[mark.lastgroup]}[/color][/b]"

    return _MARK.sub(dress, marked)


def term_tip(key: str) -> Tip:
    term = glossary.TERMS[key]
    return Tip(_TERM_ICONS.get(key, key), tr(term.name), tr(term.meaning))


def card_tip(run: Run, card: Card, icon: str = "deck") -> Tip:
    sentences = text.describe_card(run.content, card, run.stomp, None, tr)
    name = tr("{card} ({cost} Breath)").format(card=text.card_name(card, tr), cost=card.cost)
    return Tip(icon, name, " ".join(sentence.text for sentence in sentences))


def boon_tip(run: Run, boon: Boon) -> Tip:
    lines = text.describe_boon(run.content, boon, run.stomp, tr)
    return Tip(boon.icon, tr(boon.name), "\n".join(lines))


def loot_tip(run: Run, item: Keepsake | Tonic) -> Tip:
    if isinstance(item, Tonic):
        lines = text.describe_tonic(run.content, item, run.stomp, tr)
    else:
        lines = text.describe_keepsake(run.content, item, run.stomp, tr)
    return Tip(art.icon_of(item), tr(item.name), "\n".join(lines))


def loot_terms(item: Keepsake | Tonic) -> list[Tip]:
    """What kind of thing it is, and the terms that it uses."""
    kind = "tonic" if isinstance(item, Tonic) else "keepsake"
    return [term_tip(key) for key in dict.fromkeys((kind, *glossary.terms_in(item.effects)))]


def inspiration_tip(run: Run) -> Tip:
    lines = text.describe_inspiration(run.content, run.character, tr)
    return term_tip("inspiration")._replace(meaning=" ".join(lines))


def tips_on(run: Run, card: Card) -> list[Tip]:
    """The card's terms, and any card that it makes."""
    made = (run.content.cards[each.card] for each in card.effects if each.do is Verb.CONJURE)
    return [*map(term_tip, glossary.terms_on(card)), *(card_tip(run, each) for each in made)]


def listed(names: Iterable[str]) -> str:
    return ", ".join(dict.fromkeys(tr(name) for name in names))
