"""The words on cards, boons and choices, generated from their effects.

Every function takes `tr`, which translates one of the strings that `messages` lists. In the
result, <angle brackets> mark a term that `glossary.py` explains, and a live number that is above
or below its usual value is written [+7] or [-3].
"""

# The multiplication sign is meant.
# ruff: noqa: RUF001

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from rules.modes.daydream import glossary
from rules.modes.daydream.model import (
    Boon,
    Card,
    Content,
    Effect,
    Gain,
    Keyword,
    On,
    Per,
    Verb,
    When,
)
from rules.modes.daydream.preview import Line

Translate = Callable[[str], str]

# By verb. `one` is for an amount of exactly 1, `all` for every enemy, and `more` for an effect
# that may add to an earlier one.
_CLAUSES = {
    "damage": "deal {n} damage",
    "damage more": "deal {n} more damage",
    "block": "gain {n} <Block>",
    "block more": "gain {n} more <Block>",
    "draw": "draw {n} cards",
    "draw one": "draw a card",
    "breath": "gain {n} <Breath>",
    "heal": "heal {n} health",
    "pay": "<pay> {n} health",
    "burn": "take {n} damage",
    "grit": "gain {n} <Grit>",
    "resonance": "gain {n} <Resonance>",
    "shaken": "give the target {n} <Shaken>",
    "shaken all": "give all enemies {n} <Shaken>",
    "hushed": "give the target {n} <Hushed>",
    "hushed all": "give all enemies {n} <Hushed>",
    "blues": "give the target {n} <Blues>",
    "blues all": "give all enemies {n} <Blues>",
    "conjure": "add {n} × {card} to your hand",
    "conjure one": "add {card} to your hand",
    "coins": "gain {n} coins",
    "discard": "discard {n} cards",
    "discard one": "discard a card",
    "banish": "choose {n} cards in hand to <Fade> now",
    "banish one": "choose a card in hand to <Fade> now",
    "recall": "take {n} of your discards into your hand",
    "recall one": "take one of your discards into your hand",
}
_WHEN = {
    When.FREE: "on a <free bar>: {then}",
    When.LEAD_IN: "if a <free bar> comes next: {then}",
    When.TURNAROUND: "on bar 11 or 12: {then}",
    When.FIRST: "if this is the turn's first card: {then}",
    When.LOW: "at half your health or less: {then}",
    When.PAID: "if you paid health this turn: {then}",
    When.SHAKEN: "if the target is <Shaken>: {then}",
    When.ATTACKING: "if the target is about to attack: {then}",
    When.FATAL: "if this kills: {then}",
}
_ON = {
    On.NEXT_TURN: "next turn: {then}",
    On.HELD: "if this is in hand as your turn ends: {then}",
    On.FIGHT_START: "as each fight starts: {then}",
    On.TURN_START: "as you start each turn: {then}",
    On.TURN_END: "as you end each turn: {then}",
    On.FREE_BAR: "on every <free bar>: {then}",
    On.QUICK_CARD: "whenever you play a <0-cost> card: {then}",
    On.ATTACK: "whenever you play an Attack: {then}",
    On.PAYMENT: "whenever you <pay> health: {then}",
    On.STRUCK: "each time an enemy strikes you: {then}",
    On.KILL: "whenever an enemy falls: {then}",
}
_PER = {
    Per.RESONANCE: "{each} per <Resonance> you have",
    Per.SPENT: "{each} per point spent",
    Per.BLOCK: "{each} per <Block> you have",
    Per.PLAYED: "{each} per card already played this turn",
    Per.BAR: "{each} × this bar's number",
    Per.BLUES: "{each} per <Blues> on the target",
}
_KEYWORDS = {Keyword.OPENER: "<Opener>.", Keyword.HOLD: "<Hold>.", Keyword.FADE: "<Fade>."}
_JOINS = {
    "and": "{first} and {second}",
    "plus": "{first}, plus {second}",
    "all": "{clause} to all enemies",
    "back": "{clause} back",
    "twice": "{clause}, twice",
    "times": "{clause}, {times} times",
    "also": "also {clause}",
    "now": "now {then}",
    "anyway": "either way, {then}",
    "spend": "spend {n} <Resonance>, if you can, to {then}",
    "spend all": "spend all <Resonance>: {then}",
    "stomp": "<Stomp>",
    "nothing": "Does nothing.",
}
# By what is gained. `one` is for an amount of exactly 1, and `lost` for one below 0.
_GAINS = {
    "breath": "{n:+} Breath",
    "hand": "Draw {n} more cards each turn",
    "hand one": "Draw 1 more card each turn",
    "health": "Heal {n} health",
    "health lost": "Lose {n} health",
    "max_health": "{n:+} max health",
    "max_health lost": "Lose {n} max health",
    "coins": "{n:+} coins",
    "coins lost": "Spend {n} coins",
    "fame": "{n:+} Fame",
    "card": "Add {card} to your deck",
    "rare_card": "Add {n} random rare cards to your deck",
    "rare_card one": "Add a random rare card to your deck",
    "upgrade_random": "Upgrade {n} random cards",
    "upgrade_random one": "Upgrade a random card",
    "upgrade": "Choose {n} cards to upgrade",
    "upgrade one": "Choose a card to upgrade",
    "remove": "Remove {n} cards from your deck",
    "remove one": "Remove a card from your deck",
    "copy": "Copy {n} cards in your deck",
    "copy one": "Copy a card in your deck",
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
    form = gain.do + " one" * (gain.amount == 1) + " lost" * (gain.amount < 0)
    if form in _GAINS:
        return tr(_GAINS[form]).format(n=abs(gain.amount), card=card)
    return tr(_GAINS[gain.do]).format(n=gain.amount, card=card)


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
    for place, effect in enumerate(effects):
        line = None if effect.on else next(lines, None)
        clause = _clause(content, effect, effects[:place], stomp, line, tr)
        before = parts[-1][0] if parts else None
        if before and effect.on and before.on is effect.on and not effect.spend:
            effect, first, _ = parts.pop()
            clause = tr(_JOINS["and"]).format(first=first, second=clause)
        elif before and not (effect.on or _may_fail(effect)) and (before.on or _may_fail(before)):
            # Or it would read as the end of the sentence above.
            clause = tr(_JOINS["now" if before.on else "anyway"]).format(then=clause)
        parts.append((effect, clause, line.happens if line else True))
    return [Sentence(_sentence(effect, clause, tr), happens) for effect, clause, happens in parts]


def _may_fail(effect: Effect) -> bool:
    return bool(effect.when or effect.spend)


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


def _clause(
    content: Content,
    effect: Effect,
    earlier: Sequence[Effect],
    stomp: int,
    line: Line | None,
    tr: Translate,
) -> str:
    amount = effect.amount + (effect.each * stomp if effect.per is Per.STOMP else 0)
    number = str(amount := line.amount if line else amount)
    if line and line.amount != line.usual:
        number = f"[{'+' if line.amount > line.usual else '-'}{amount}]"
    # "If so: deal 12" after "deal 16" would read as 12 in place of 16.
    repeated = [each for each in earlier if (each.do, each.on) == (effect.do, effect.on)]
    adds = bool(repeated) and _may_fail(effect)
    more = adds and repeated[-1].to_all == effect.to_all and f"{effect.do} more" in _CLAUSES
    forms = {"more": more, "all": effect.to_all, "one": amount == 1}
    fitting = (f"{effect.do} {form}" for form, fits in forms.items() if fits)
    template = _CLAUSES[next((form for form in fitting if form in _CLAUSES), effect.do)]
    card = card_name(content.cards[effect.card], tr) if effect.do is Verb.CONJURE else ""
    clause, growth = tr(template).format(n=number, card=card), ""
    if effect.per is Per.STOMP:
        multiple = f"{effect.each} × " if effect.each > 1 else ""
        extra = f"{_PLUS}{effect.amount}" if effect.amount else ""
        if replace(effect, when=None) not in earlier:  # The same sum is shown only once.
            clause += f" ({multiple}{tr(_JOINS['stomp'])}{extra})"
    elif effect.per:
        growth = tr(_PER[effect.per]).format(each=effect.each)
    if effect.do is Verb.DAMAGE and (effect.to_all or effect.on is On.STRUCK):
        clause = tr(_JOINS["all" if effect.to_all else "back"]).format(clause=clause)
    if growth and line and line.usual != effect.amount:
        clause += f" ({effect.amount}{_PLUS}{growth})"
    elif growth:
        clause = tr(_JOINS["plus"]).format(first=clause, second=growth)
    if effect.times > 1:
        repeat = "twice" if effect.times == 2 else "times"
        clause = tr(_JOINS[repeat]).format(clause=clause, times=effect.times)
    return tr(_JOINS["also"]).format(clause=clause) if adds and not more else clause
