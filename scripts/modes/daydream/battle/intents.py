"""What a foe is about to do and what ails a fighter: as badges, and in words."""

# The multiplication sign is meant.
# ruff: noqa: RUF001

from collections import Counter

from godot import tr

from rules.modes.daydream import Run, foe_text, text
from rules.modes.daydream.glossary import STATUSES
from rules.modes.daydream.state import Battle, Foe
from scripts.modes.daydream.wording import Tip, card_tip, term_tip

Badges = list[tuple[str, object]]


def intent(battle: Battle, foe: Foe) -> Badges:
    return [(part.icon, part.label) for part in foe_text.intent(battle, foe, tr)]


def foe_marks(battle: Battle, foe: Foe) -> Badges:
    """Badges for what is not a status: traits, and the damage that would spoil his aim."""
    return [(trait.icon, trait.label) for trait in foe_text.traits(battle, foe, tr)]


def bar_marks(battle: Battle) -> dict[int, tuple[str, object]]:
    """The bars that a foe answers: with the damage of his cue, or by feeding on a free card."""
    kinds = [foe.kind for foe in battle.foes if foe.health]
    marks: dict[int, tuple[str, object]] = {}
    if any(kind.feeds for kind in kinds):
        marks = dict.fromkeys(battle.chorus.free, ("feeds", ""))
    harm = Counter[int]()
    for kind in kinds:
        harm.update(dict.fromkeys(kind.cue, battle.scaled(kind.cue_damage)))
    return marks | {bar: ("cue", damage) for bar, damage in harm.items()}


def bar_tips(battle: Battle) -> list[Tip]:
    tips = (
        Tip(trait.icon, tr(foe.kind.name), trait.meaning)
        for foe in battle.foes
        for trait in foe_text.traits(battle, foe, tr)
        if foe.health and trait.icon in ("cue", "feeds")
    )
    return list(dict.fromkeys(tips))


def hero_marks(battle: Battle) -> Badges:
    waiting = (("groove", len(battle.grooves)), ("promised", len(battle.promised)))
    return [(icon, count) for icon, count in waiting if count]


def foe_tips(run: Run, battle: Battle, foe: Foe) -> list[Tip]:
    parts, move = foe_text.intent(battle, foe, tr), foe.intent
    doing = " ".join(part.sentence for part in parts) or tr("Waits.")
    tips = [Tip(parts[0].icon if parts else "elite", tr(foe.kind.name), doing)]
    tips += [Tip(it.icon, it.name, it.meaning) for it in foe_text.traits(battle, foe, tr)]
    if move.junk:
        tips.append(card_tip(run, battle.content.cards[move.junk], "junk"))
    terms = [key for key in ("block", *STATUSES) if getattr(foe, key, 0) or getattr(move, key, 0)]
    terms += ["grit"] if move.rally and "grit" not in terms else []
    tips += map(term_tip, terms)
    if battle.turn >= (turn := run.tuning.restless_turn) - 2:
        restless = term_tip("restless")
        tips.append(restless._replace(meaning=restless.meaning.format(n=turn)))
    return tips


def hero_tips(run: Run, battle: Battle) -> list[Tip]:
    tips = [term_tip(key) for key in ("block", *STATUSES) if getattr(battle, key, 0)]
    for icon, cards in (("groove", battle.grooves), ("promised", battle.promised)):
        for card, copies in Counter(cards).items():
            name = text.card_name(card, tr) + (f" × {copies}" if copies > 1 else "")
            tips.append(card_tip(run, card, icon)._replace(name=name))
    return tips
