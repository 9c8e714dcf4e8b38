"""The rules' generated words, translated and dressed for rich text."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from godot import tr

from rules.modes.daydream import glossary, text
from rules.modes.daydream.hard_luck import BASE_STOMP, stomp
from rules.modes.daydream.model import Boon, Card, Rule
from rules.modes.daydream.run import Run
from rules.modes.daydream.vocabulary import Verb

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


def stomp_of(run: Run) -> int:
    hero = run.hero
    hard_luck = run.character.rule is Rule.HARD_LUCK
    return stomp(hero.health, hero.max_health) if hard_luck else BASE_STOMP


def term_tip(key: str) -> Tip:
    term = glossary.TERMS[key]
    return Tip(_TERM_ICONS.get(key, key), tr(term.name), tr(term.meaning))


def card_tip(run: Run, card: Card, icon: str = "deck") -> Tip:
    sentences = text.describe_card(run.content, card, stomp_of(run), None, tr)
    name = tr("{card} ({cost} Breath)").format(card=text.card_name(card, tr), cost=card.cost)
    return Tip(icon, name, " ".join(sentence.text for sentence in sentences))


def boon_tip(run: Run, boon: Boon) -> Tip:
    lines = text.describe_boon(run.content, boon, stomp_of(run), tr)
    return Tip(boon.icon, tr(boon.name), "\n".join(lines))


def tips_on(run: Run, card: Card) -> list[Tip]:
    """The card's terms, and any card that it makes."""
    made = (run.content.cards[each.card] for each in card.effects if each.do is Verb.CONJURE)
    return [*map(term_tip, glossary.terms_on(card)), *(card_tip(run, each) for each in made)]


def listed(names: Iterable[str]) -> str:
    return ", ".join(dict.fromkeys(tr(name) for name in names))
