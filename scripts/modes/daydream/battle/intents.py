"""What a foe is about to do and what ails a fighter: as badges, and in words."""

# The multiplication sign is meant.
# ruff: noqa: RUF001

from collections import Counter

from godot import tr

from rules.modes.daydream import Run, text
from rules.modes.daydream.model import Tell
from rules.modes.daydream.state import Battle, Foe
from scripts.modes.daydream.wording import Tip, card_tip, term_tip

STATUSES = ("grit", "resonance", "shaken", "hushed", "blues")
TRAITS = ("spikes", "vengeful", "leader")

Badges = list[tuple[str, object]]


def intent(battle: Battle, foe: Foe) -> list[tuple[str, object, str]]:
    """Each part of the foe's next move: an icon, what is written by it, and a sentence."""
    move, parts = foe.intent, list[tuple[str, object, str]]()
    if move.damage:
        blows, harm = _blows(battle.threat(foe), move.times)
        parts.append(("attack", blows, tr("Attacks for {harm}.").format(harm=harm)))
    if move.tell:
        coming = foe.coming
        blows, harm = _blows(battle.threat_next_turn(foe), coming.times)
        warning = (
            tr("Takes aim, to throw next turn for {harm}.")
            if move.tell is Tell.AIM
            else tr("Paints the ward, which burns next turn for {harm}.")
        )
        parts.append((move.tell, tr("Next: {n}").format(n=blows), warning.format(harm=harm)))
    for icon, amount, sentence in (
        ("block", battle.scaled(move.block), tr("Gains {n} <Block>.")),
        ("grit", move.grit, tr("Gains {n} <Grit>.")),
        ("grit", move.rally, tr("Gives all enemies {n} <Grit>.")),
        ("mend", battle.scaled(move.mend), tr("Heals all enemies by {n} health.")),
        ("shaken", move.shaken, tr("Gives you {n} <Shaken>.")),
        ("hushed", move.hushed, tr("Gives you {n} <Hushed>.")),
    ):
        if amount:
            parts.append((icon, "", sentence.format(n=amount)))
    if move.junk:
        card = text.card_name(battle.content.cards[move.junk], tr)
        sentence = tr("Adds {n} × {card} to your discards.").format(n=move.copies, card=card)
        parts.append(("junk", "", sentence))
    if move.summon:
        name = tr(battle.content.foes[move.summon].name)
        parts.append(("summon", "", tr("Calls in another enemy: {foe}.").format(foe=name)))
    return parts


def foe_marks(battle: Battle, foe: Foe) -> Badges:
    """Badges for what is not a status: traits, and the damage that would spoil his aim."""
    marks: Badges = [("aim", _to_spoil(battle, foe))] if foe.intent.spoil else []
    amounts = ((trait, getattr(foe.kind, trait)) for trait in TRAITS)
    return marks + [(trait, "" if n is True else n) for trait, n in amounts if n]


def hero_marks(battle: Battle) -> Badges:
    waiting = (("groove", len(battle.grooves)), ("promised", len(battle.promised)))
    return [(icon, count) for icon, count in waiting if count]


def foe_tips(run: Run, battle: Battle, foe: Foe) -> list[Tip]:
    parts, move = intent(battle, foe), foe.intent
    doing = " ".join(sentence for _, _, sentence in parts) or tr("Waits.")
    tips = [Tip(parts[0][0] if parts else "elite", tr(foe.kind.name), doing)]
    if move.spoil:
        how = tr("Take {n} more of its health with cards this turn, and it must aim again.")
        tips.append(Tip("aim", tr("Taking aim"), how.format(n=_to_spoil(battle, foe))))
    if move.junk:
        tips.append(card_tip(run, battle.content.cards[move.junk], "junk"))
    terms = [key for key in ("block", *STATUSES) if getattr(foe, key, 0) or getattr(move, key, 0)]
    terms += ["grit"] if move.rally and "grit" not in terms else []
    terms += [trait for trait in TRAITS if getattr(foe.kind, trait)]
    terms += ["restless"] if battle.turn >= battle.content.tuning.restless_turn - 2 else []
    return tips + [term_tip(key) for key in terms]


def hero_tips(run: Run, battle: Battle) -> list[Tip]:
    tips = [term_tip(key) for key in ("block", *STATUSES) if getattr(battle, key, 0)]
    for icon, cards in (("groove", battle.grooves), ("promised", battle.promised)):
        for card, copies in Counter(cards).items():
            name = text.card_name(card, tr) + (f" × {copies}" if copies > 1 else "")
            tips.append(card_tip(run, card, icon)._replace(name=name))
    return tips


def _blows(damage: int, times: int) -> tuple[str, str]:
    """In figures, and in words."""
    if times == 1:
        return str(damage), tr("{n} damage").format(n=damage)
    return f"{damage}×{times}", tr("{n} damage, {times} times").format(n=damage, times=times)


def _to_spoil(battle: Battle, foe: Foe) -> int:
    return battle.scaled(foe.intent.spoil) - foe.lost
