"""The words on cards, boons, loot and choices, generated from their effects.

Every function takes `tr`, which translates one of the strings in `MESSAGES` or a row's name.
In the result, <angle brackets> mark a term that `glossary.py` explains, and a live number that is
above or below its usual value is written [+7] or [-3].
"""

# The multiplication sign is meant.
# ruff: noqa: RUF001

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple

from rules.modes.daydream import foe_text, glossary, phrases
from rules.modes.daydream.model import (
    Boon,
    Card,
    Character,
    Choice,
    Content,
    Gain,
    Keepsake,
    Tonic,
)
from rules.modes.daydream.phrases import BENDS, CLAUSES, GAINS, JOINS, KEYWORDS, ON, PER, WHEN
from rules.modes.daydream.preview import Line
from rules.modes.daydream.vocabulary import Effect, On, Per, Verb

Translate = Callable[[str], str]

MESSAGES = (
    *(words for table in (*phrases.TABLES, foe_text.WORDS) for words in table.values()),
    *(words for term in glossary.TERMS.values() for words in term),
)

_PLUS = "\N{NO-BREAK SPACE}+\N{NO-BREAK SPACE}"


class Sentence(NamedTuple):
    text: str
    happens: bool = True  # False when its condition would not be met just now.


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
        Sentence(tr(JOINS["nothing"]))
    ]
    if words := [tr(text) for word, text in KEYWORDS.items() if word in card.keywords]:
        sentences.append(Sentence(" ".join(words)))
    return sentences


def describe_boon(
    content: Content, boon: Boon | Keepsake, stomp: int, tr: Translate = str
) -> list[str]:
    effects = _describe(content, boon.effects, stomp, None, tr)
    return [describe_gain(content, gain, tr) for gain in boon.gains] + [s.text for s in effects]


describe_keepsake = describe_boon


def describe_tonic(content: Content, tonic: Tonic, stomp: int, tr: Translate = str) -> list[str]:
    return [each.text for each in _describe(content, tonic.effects, stomp, None, tr)]


def describe_choice(content: Content, choice: Choice, tr: Translate = str) -> list[str]:
    """What an event's choice asks for, gives for certain, and leaves to chance."""

    def listed(gains: Sequence[Gain]) -> list[str]:
        return [describe_gain(content, gain, tr) for gain in gains]

    lines = listed(choice.gains)
    if choice.inspiration:
        lines.insert(0, tr(GAINS["needs"]).format(n=choice.inspiration))
    if gamble := choice.gamble:
        won = ", ".join(listed(gamble.gains))
        lines.append(tr(GAINS["gamble"]).format(percent=gamble.percent, gains=won))
        if gamble.otherwise:
            lines.append(tr(GAINS["otherwise"]).format(gains=", ".join(listed(gamble.otherwise))))
    return lines


def describe_inspiration(content: Content, character: Character, tr: Translate = str) -> list[str]:
    """How the character earns it, and what it is good for. Empty in an edition without it."""
    if not (table := content.tuning.inspiration):
        return []
    words, marks = phrases.INSPIRATION, table.wider_at
    wider = tr(words["wider twice" if marks[1:] else "wider"]).format(n=marks[0], more=marks[-1])
    return [tr(words[character.rule]), tr(words["rarer"]), wider]


def describe_gain(content: Content, gain: Gain, tr: Translate = str) -> str:
    card = card_name(content.cards[gain.card], tr) if gain.card else ""
    form = gain.do + " one" * (gain.amount == 1) + " lost" * (gain.amount < 0)
    if form in GAINS:
        return tr(GAINS[form]).format(n=abs(gain.amount), card=card)
    return tr(GAINS[gain.do]).format(n=gain.amount, card=card)


def _describe(
    content: Content,
    effects: Sequence[Effect],
    stomp: int,
    live: Sequence[Line] | None,
    tr: Translate,
) -> list[Sentence]:
    """Neighbours that wait for the same trigger or condition share a sentence."""
    parts: list[tuple[Effect, str, bool]] = []
    lines = iter(live or ())
    for place, effect in enumerate(effects):
        line = None if effect.on else next(lines, None)
        clause = _clause(content, effect, effects[:place], stomp, line, tr)
        before = parts[-1][0] if parts else None
        if before and _go_together(before, effect):
            effect, first, _ = parts.pop()
            more = any(_go_together(effect, each) for each in effects[place + 1 : place + 2])
            clause = tr(JOINS["list" if more else "and"]).format(first=first, second=clause)
        elif before and not (effect.on or effect.may_fail) and (before.on or before.may_fail):
            # Or it would read as the end of the sentence above.
            clause = tr(JOINS["now" if before.on else "anyway"]).format(then=clause)
        parts.append((effect, clause, line.happens if line else True))
    return [Sentence(_sentence(effect, clause, tr), happens) for effect, clause, happens in parts]


def _go_together(first: Effect, second: Effect) -> bool:
    if second.spend or not (first.on or first.when or first.bars):
        return False
    return all(getattr(first, n) == getattr(second, n) for n in ("on", "when", "bars", "once"))


def _sentence(effect: Effect, text: str, tr: Translate) -> str:
    if effect.per is Per.SPENT:
        text = tr(JOINS["spend all"]).format(then=text)
    elif effect.per is Per.GUARD:
        text = tr(JOINS["guard"]).format(then=text)
    elif effect.spend:
        text = tr(JOINS["spend"]).format(n=effect.spend, then=text)
    if effect.when:
        text = tr(WHEN[effect.when]).format(then=text)
    if effect.bars:
        *others, bars = map(str, effect.bars)
        if others:
            bars = tr(JOINS["or"]).format(first=", ".join(others), second=bars)
        form = "every bar" if effect.on is On.CARD else "bars"
        text = tr(JOINS[form]).format(bars=bars, then=text)
    if effect.on and not (effect.bars and effect.on is On.CARD):
        # A condition follows its trigger after a comma, since two colons read badly.
        text = tr(ON[effect.on]).replace(": ", ", " if effect.when else ": ").format(then=text)
    if effect.once:
        text = tr(JOINS["once"]).format(then=text)
    return re.sub(r"\w", lambda letter: letter[0].upper(), text, count=1) + "."


def _clause(
    content: Content,
    effect: Effect,
    earlier: Sequence[Effect],
    stomp: int,
    line: Line | None,
    tr: Translate,
) -> str:
    if effect.rule:
        return tr(BENDS[effect.rule]).format(n=effect.amount)
    # With nothing to add to, it is "2 damage per card" and not "0 damage, plus 2 per card".
    rate = effect.per not in (None, Per.STOMP) and not effect.amount and not (line and line.usual)
    line = None if rate else line
    amount = effect.amount + (effect.each * stomp if effect.per is Per.STOMP else 0)
    number = str(amount := line.amount if line else effect.each if rate else amount)
    if line and line.amount != line.usual:
        number = f"[{'+' if line.amount > line.usual else '-'}{amount}]"
    # "If so: deal 12" after "deal 16" would read as 12 in place of 16.
    repeated = [each for each in earlier if (each.do, each.on) == (effect.do, effect.on)]
    adds = bool(repeated) and effect.may_fail and not effect.on
    more = adds and repeated[-1].to_all == effect.to_all and f"{effect.do} more" in CLAUSES
    forms = {"more": more, "all": effect.to_all, "one": amount == 1}
    fitting = (f"{effect.do} {form}" for form, fits in forms.items() if fits)
    template = CLAUSES[next((form for form in fitting if form in CLAUSES), effect.do)]
    card = card_name(content.cards[effect.card], tr) if effect.card else ""
    clause, growth = tr(template).format(n=number, card=card), ""
    if effect.per is Per.STOMP:
        multiple = f"{effect.each} × " if effect.each > 1 else ""
        extra = f"{_PLUS}{effect.amount}" if effect.amount else ""
        if replace(effect, when=None) not in earlier:  # The same sum is shown only once.
            clause += f" ({multiple}{tr(JOINS['stomp'])}{extra})"
    elif effect.per:
        growth = tr(PER[effect.per]).format(each=effect.each)
    if effect.do is Verb.DAMAGE and (effect.to_all or effect.on is On.STRUCK):
        clause = tr(JOINS["all" if effect.to_all else "back"]).format(clause=clause)
    if rate and effect.per:
        clause = tr(PER[effect.per]).format(each=clause)
    elif growth and line and line.usual != effect.amount:
        clause += f" ({effect.amount}{_PLUS}{growth})" if effect.amount else f" ({growth})"
    elif growth:
        clause = tr(JOINS["plus"]).format(first=clause, second=growth)
    if effect.times > 1:
        repeat = "twice" if effect.times == 2 else "times"
        clause = tr(JOINS[repeat]).format(clause=clause, times=effect.times)
    return tr(JOINS["also"]).format(clause=clause) if adds and not more else clause
