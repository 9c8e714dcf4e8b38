"""The words on cards, boons and choices, generated from their effects.

Every function takes `tr`, which translates one of the strings that `messages` lists. In the
result, <angle brackets> mark a term that `glossary.py` explains, and a live number that is above
or below its usual value is written [+7] or [-3].
"""

# The multiplication sign is meant.
# ruff: noqa: RUF001

import re
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from rules.modes.daydream import glossary
from rules.modes.daydream.model import (
    Boon,
    Card,
    Content,
    Effect,
    Gain,
    Gift,
    Keyword,
    On,
    Per,
    Verb,
    When,
)
from rules.modes.daydream.preview import Line

Translate = Callable[[str], str]

# By verb; `all` is for every foe, `times` for a repeat, and `one` for an amount of exactly 1.
_CLAUSES = {
    "damage": "deal {n} damage",
    "damage all": "deal {n} damage to all",
    "damage times": "deal {n} damage {times} times",
    "damage all times": "deal {n} damage to all {times} times",
    "block": "gain {n} <Block>",
    "draw": "draw {n} cards",
    "draw one": "draw a card",
    "breath": "gain {n} <Breath>",
    "heal": "heal {n}",
    "pay": "<pay> {n} health",
    "burn": "take {n} damage",
    "grit": "gain {n} <Grit>",
    "resonance": "gain {n} <Resonance>",
    "shaken": "give {n} <Shaken>",
    "shaken all": "give all {n} <Shaken>",
    "hushed": "give {n} <Hushed>",
    "hushed all": "give all {n} <Hushed>",
    "blues": "give {n} <Blues>",
    "blues all": "give all {n} <Blues>",
    "conjure": "add {n} × {card} to your hand",
    "conjure one": "add a {card} to your hand",
    "coins": "gain {n} coins",
    "discard": "discard {n} cards",
    "discard one": "discard a card",
    "banish": "choose {n} cards in hand to <Fade>",
    "banish one": "choose a card in hand to <Fade>",
    "recall": "take back {n} discards",
    "recall one": "take back a discard",
}
_WHEN = {
    When.FREE: "on a <free bar>: {then}",
    When.LEAD_IN: "just before a <free bar>: {then}",
    When.TURNAROUND: "on bar 11 or 12: {then}",
    When.FIRST: "if first this turn: {then}",
    When.LOW: "at half health or less: {then}",
    When.PAID: "if you paid health this turn: {then}",
    When.SHAKEN: "if the target is <Shaken>: {then}",
    When.ATTACKING: "if the target is attacking: {then}",
    When.FATAL: "if this kills: {then}",
}
_ON = {
    On.NEXT_TURN: "next turn: {then}",
    On.HELD: "if this is in hand as your turn ends: {then}",
    On.FIGHT_START: "as each fight starts: {then}",
    On.TURN_START: "as each turn starts: {then}",
    On.TURN_END: "as each turn ends: {then}",
    On.FREE_BAR: "on every <free bar>: {then}",
    On.QUICK_CARD: "after each 0-cost card: {then}",
    On.ATTACK: "after each Attack: {then}",
    On.PAYMENT: "whenever you <pay> health: {then}",
    On.STRUCK: "whenever you are attacked: {then}",
    On.KILL: "whenever an enemy falls: {then}",
}
_PER = {
    Per.RESONANCE: "{each} per <Resonance>",
    Per.SPENT: "{each} for each",
    Per.BLOCK: "{each} per <Block>",
    Per.PLAYED: "{each} per earlier card this turn",
    Per.BAR: "{each} × this bar",
    Per.BLUES: "{each} per <Blues> on the target",
}
_KEYWORDS = {Keyword.OPENER: "<Opener>.", Keyword.HOLD: "<Hold>.", Keyword.FADE: "<Fade>."}
_JOINS = {
    "and": "{first} and {second}",
    "plus": "{first}, plus {second}",
    "spend": "spend {n} <Resonance>: {then}",
    "spend all": "spend all <Resonance>: {then}",
    "stomp": "<Stomp>",
    "upgrade one": "Upgrade a random card",
    "nothing": "Does nothing.",
}
_GAINS = {
    Gift.BREATH: "{n:+} Breath",
    Gift.HAND: "{n:+} card a turn",
    Gift.HEALTH: "{n:+} health",
    Gift.MAX_HEALTH: "{n:+} max health",
    Gift.COINS: "{n:+} coins",
    Gift.FAME: "{n:+} Fame",
    Gift.CARD: "Add {card} to your deck",
    Gift.RARE_CARD: "Gain a rare card",
    Gift.UPGRADE_RANDOM: "Upgrade {n} random cards",
    Gift.UPGRADE: "Upgrade a card",
    Gift.REMOVE: "Remove a card",
    Gift.COPY: "Copy a card",
}
_PLUS = "\N{NO-BREAK SPACE}+\N{NO-BREAK SPACE}"
_MARKS = re.compile(r"[<>]|\[[+-]|\]")


class Sentence(NamedTuple):
    text: str
    happens: bool = True  # False when its condition would not be met just now.


def plain(text: str) -> str:
    return _MARKS.sub("", text)


def card_name(card: Card, tr: Translate = str) -> str:
    return tr(card.name) + ("+" if card.upgraded else "")


def describe_card(
    content: Content,
    card: Card,
    stomp: int,
    live: Sequence[Line] | None = None,
    tr: Translate = str,
) -> list[Sentence]:
    """`stomp` is Country's present number; `live` is the card's preview, if it is in hand."""
    sentences = _describe(content, card.effects, stomp, live, tr) or [
        Sentence(tr(_JOINS["nothing"]))
    ]
    if words := [tr(text) for word, text in _KEYWORDS.items() if word in card.keywords]:
        sentences.append(Sentence(" ".join(words)))
    return sentences


def describe_boon(content: Content, boon: Boon, stomp: int, tr: Translate = str) -> list[str]:
    effects = _describe(content, boon.effects, stomp, None, tr)
    return [describe_gain(content, gain, tr) for gain in boon.gains] + [s.text for s in effects]


def describe_gain(content: Content, gain: Gain, tr: Translate = str) -> str:
    card = card_name(content.cards[gain.card], tr) if gain.card else ""
    if gain == Gain(Gift.UPGRADE_RANDOM, 1):
        return tr(_JOINS["upgrade one"])
    line = tr(_GAINS[gain.do]).format(n=gain.amount, card=card)
    once_only = "{n" not in _GAINS[gain.do] and gain.amount > 1
    return f"{line} × {gain.amount}" if once_only else line


def messages(content: Content) -> Iterator[str]:
    """Every string that is ever given to `tr`, for the translation template."""
    for table in (_CLAUSES, _WHEN, _ON, _PER, _KEYWORDS, _JOINS, _GAINS):
        yield from table.values()
    for term in glossary.TERMS.values():
        yield from term
    for rows in (content.cards, content.boons, content.foes):
        yield from (row.name for row in rows.values())
    yield from (act.name for act in content.acts)
    for character in content.characters.values():
        yield from (character.name, character.blurb)
    for happening in content.happenings.values():
        yield from (happening.name, happening.story, *(each.label for each in happening.choices))


def _describe(
    content: Content,
    effects: Sequence[Effect],
    stomp: int,
    live: Sequence[Line] | None,
    tr: Translate,
) -> list[Sentence]:
    """Neighbours that wait for the same trigger share a sentence."""
    parts: list[tuple[Effect, str, bool]] = []
    lines = iter(live or ())
    for effect in effects:
        line = None if effect.on else next(lines, None)
        clause = _clause(content, effect, stomp, line, tr)
        if effect.on and parts and parts[-1][0].on is effect.on and not effect.spend:
            effect, first, _ = parts.pop()
            clause = tr(_JOINS["and"]).format(first=first, second=clause)
        parts.append((effect, clause, line.happens if line else True))
    return [Sentence(_sentence(effect, clause, tr), happens) for effect, clause, happens in parts]


def _sentence(effect: Effect, text: str, tr: Translate) -> str:
    if effect.per is Per.SPENT:
        text = tr(_JOINS["spend all"]).format(then=text)
    elif effect.spend:
        text = tr(_JOINS["spend"]).format(n=effect.spend, then=text)
    if effect.when:
        text = tr(_WHEN[effect.when]).format(then=text)
    if effect.on:
        text = tr(_ON[effect.on]).format(then=text)
    return re.sub(r"\w", lambda letter: letter[0].upper(), text, count=1) + "."


def _clause(content: Content, effect: Effect, stomp: int, line: Line | None, tr: Translate) -> str:
    amount = effect.amount + (effect.each * stomp if effect.per is Per.STOMP else 0)
    number = str(amount := line.amount if line else amount)
    if line and line.amount != line.usual:
        number = f"[{'+' if line.amount > line.usual else '-'}{amount}]"
    form = effect.do + " all" * effect.to_all + " times" * (effect.times > 1)
    template = (amount == 1 and _CLAUSES.get(form + " one")) or _CLAUSES[form]
    card = card_name(content.cards[effect.card], tr) if effect.do is Verb.CONJURE else ""
    clause = tr(template).format(n=number, times=effect.times, card=card)
    if effect.per is Per.STOMP:
        multiple = f"{effect.each} × " if effect.each > 1 else ""
        extra = f" + {effect.amount}" if effect.amount else ""
        return f"{clause} ({multiple}{tr(_JOINS['stomp'])}{extra})"
    if effect.per:
        growth = tr(_PER[effect.per]).format(each=effect.each)
        if line and line.usual != effect.amount:
            return f"{clause} ({effect.amount}{_PLUS}{growth})"
        return tr(_JOINS["plus"]).format(first=clause, second=growth)
    return clause
