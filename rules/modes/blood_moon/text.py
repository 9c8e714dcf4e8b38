"""What a relic, an omen, an altar or a vampire's rule does, in words that come from its numbers."""

from collections.abc import Callable, Iterable
from dataclasses import replace

from rules.core import TICKS_PER_SECOND, round_half_up
from rules.modes.blood_moon import attacks, dusk
from rules.modes.blood_moon.entities import Altar
from rules.modes.blood_moon.relics import (
    Aim,
    BloodMoonVampire,
    Charm,
    Effect,
    Omen,
    Stat,
    Stats,
    Trigger,
    Verb,
)
from rules.modes.blood_moon.state import BloodMoonState
from rules.modes.blood_moon.tuning import Service

Translate = Callable[[str], str]  # For one of `MESSAGES`, or a name or a text from a row.

# `n` is the number as it is written, and `percent` the same as a percentage. Both have a sign.
_STATS = {
    Stat.MAX_HP: "{n} health.",
    Stat.SPEED: "{percent}% running speed.",
    Stat.BITE_DAMAGE: "{percent}% strike damage.",
    Stat.BITE_REACH: "{percent}% strike reach.",
    Stat.BITE_ARC: "{n} degrees of strike width.",
    Stat.BITE_RATE: "{percent}% strikes a second.",
    Stat.PIERCE: "Strike through shields. {percent}% strike damage to bosses.",
    Stat.AMBUSH: "{percent}% strike damage just after a dash.",
    Stat.DASH_RATE: "{percent}% dash recharge speed.",
    Stat.BATS: "{n} bats in each summon.",
    Stat.BAT_DAMAGE: "{percent}% damage from your bats' bites.",
    Stat.SUMMON_RATE: "{percent}% summons for the same Wrath.",
    Stat.FAMILIARS: "{n} to the bats that hunt beside you all night.",
    Stat.WRATH: "{percent}% Wrath from blood.",
    Stat.MAGNET: "{percent}% reach for drawing in blood.",
    Stat.LEECH: "Blood heals even before the meter is full ({percent}% of its usual healing).",
    Stat.SHADE: "{percent}% time that you can bear the sun.",
    Stat.DAWN_BLOOD: "{n} blood for each drop at dawn.",
    Stat.LIVES: "{n} to your lives: rise again from a mortal wound.",
    Stat.DAMAGE: "{percent}% to all your damage.",
    Stat.DAWN_DAMAGE: "{percent}% to all your damage at dawn.",
    Stat.MIGHT: "{percent}% damage from each level of Might.",
    Stat.AREA: "{percent}% size for your relics' attacks.",
    Stat.HASTE: "{percent}% speed for relics that go by time.",
    Stat.SPIRITS: "{n} of everything that you conjure.",
    Stat.DASH_LENGTH: "{percent}% dash length.",
    Stat.REST: "{percent}% healing from sleep.",
    Stat.PURSE: "{percent}% blood to spend.",
    Stat.PRICES: "{percent}% to the altars' prices.",
    Stat.HUNTER_NUMBERS: "{percent}% hunters.",
    Stat.HUNTER_HEALTH: "{percent}% to the hunters' health.",
    Stat.HUNTER_DAMAGE: "{percent}% damage from hunters.",
    Stat.HUNTER_SPEED: "{percent}% to the crowd's speed.",
    Stat.QUOTA: "{percent}% blood needed to fill the meter.",
    Stat.DAWN_LENGTH: "{percent}% to the length of dawn.",
}
_TRIGGERS = {
    Trigger.BITE: "With each strike, {then}.",
    Trigger.DASH: "When you dash, {then}.",
    Trigger.DASHING: "As you dash, {then}.",
    Trigger.DASH_END: "When your dash ends, {then}.",
    Trigger.TIME: "Every {seconds} s, {then}.",
    Trigger.FLOCK: "Every {seconds} s, your flocks {then}.",
    Trigger.MIST: "Every {seconds} s, your mists {then}.",
    Trigger.KILL: "Your kills {then}.",
    Trigger.DRINK: "As you drink blood, {then}.",
    Trigger.HURT: "When a hunter hurts you, {then}.",
    Trigger.MERCY: "When a hunter hurts you, {then}.",
    Trigger.REVIVAL: "As you rise, {then}.",
}
_VERBS = {
    Verb.BLAST: "deal {damage} damage all around",
    Verb.LIGHTNING: "strike {n} hunters with lightning for {damage} damage",
    Verb.MIST: "leave mist for {seconds} s",
    Verb.HASTEN_DASH: "bring your next dash {n_seconds} s sooner",
    Verb.GATHER: "fetch the blood nearby",
    Verb.BEAM: "deal {damage} damage along a line",
    Verb.SWEEP: "deal {damage} damage in a wedge",
    Verb.CONJURE: "conjure {spirits} (\u00d7{n}) for {damage} damage a touch",
}
_BLASTS = "deal {damage} damage around {count} of the hunters"
_BEAMS = "deal {damage} damage along {count} lines"
_BACKHAND = "deal {damage} damage behind you"
_NTH = "Once in every {nth} strikes, {then}."
_CHANCE = "{then} ({percent}% chance)"
_LASTING = "For the rest of the run: {stats}"
_GIFTS = "{n} to tonight's gifts."
_MIGHT = "{n} Might."
_ALTARS = {
    Service.MORE: ("Blood Font", "Take another gift."),
    Service.REROLL: ("Bone Dice", "Roll these gifts again."),
    Service.BANISH: ("Brazier", "Banish one gift from this run."),
    Service.HEAL: ("Chalice", "Heal {n}."),
}
_BANISHING = "Pick the gift to banish, or stand here to stop."
_UNHURT = "You are unhurt."

MESSAGES = (
    *_STATS.values(),
    *_TRIGGERS.values(),
    *_VERBS.values(),
    *(each for both in _ALTARS.values() for each in both),
    *(_BLASTS, _BEAMS, _BACKHAND, _NTH, _CHANCE, _LASTING, _GIFTS, _MIGHT, _BANISHING, _UNHURT),
)


def describe(
    row: Charm | BloodMoonVampire,
    tr: Translate = str,
    rank: int = 1,
    run: BloodMoonState | None = None,
) -> str:
    """What it gives at a rank. With a run, the numbers are what it does in his hands now."""
    effects = [_sentence(effect, tr, rank, run) for effect in row.effects if effect.do in _VERBS]
    return _joined([describe_stats(row.stats, tr, rank), *effects])


def describe_stats(stats: Stats, tr: Translate = str, rank: int = 1) -> str:
    return _joined(
        tr(_STATS[stat]).format(n=f"{n * rank:+g}", percent=f"{round_half_up(100 * n * rank):+}")
        for stat, n in stats.items()
    )


def omen(row: Omen, tr: Translate = str) -> tuple[str, str]:
    """Its danger, and its reward."""
    reward = row.reward
    paid = [
        tr(what).format(n=f"{n:+}")
        for what, n in ((_GIFTS, reward.gifts), (_MIGHT, reward.might))
        if n
    ]
    if reward.stats:
        paid.append(tr(_LASTING).format(stats=describe_stats(reward.stats, tr)))
    return _joined([row.text and tr(row.text), describe(row, tr)]), _joined(paid)


def altar(run: BloodMoonState, which: Altar, tr: Translate = str) -> tuple[str, str]:
    """Its name, and what it would do now."""
    name, line = _ALTARS[which.service]
    if which.service is Service.BANISH and run.banishing:
        line = _BANISHING
    elif which.service is Service.HEAL and not dusk.healing(run):
        line = _UNHURT
    return tr(name), tr(line).format(n=dusk.healing(run))


def seconds(ticks: float) -> str:
    return f"{round(ticks / TICKS_PER_SECOND, 2):g}"


def _sentence(effect: Effect, tr: Translate, rank: int, run: BloodMoonState | None) -> str:
    effect = run.build.tuned(effect, rank) if run else replace(effect, amount=effect.amount * rank)
    n = effect.amount
    then = tr(_wording(effect)).format(
        n=f"{n * effect.count:g}",
        n_seconds=f"{n / 1000:g}",
        damage=attacks.damage_of(run, effect) if run else f"{effect.damage or n:g}",
        count=effect.count,
        seconds=seconds(effect.lasts),
        spirits=tr(effect.spirit.name) if effect.spirit else "",
    )
    if effect.chance < 1:
        then = tr(_CHANCE).format(then=then, percent=round_half_up(100 * effect.chance))
    when = _NTH if effect.nth > 1 else _TRIGGERS[effect.on]
    return tr(when).format(then=then, nth=effect.nth, seconds=seconds(effect.every))


def _wording(effect: Effect) -> str:
    if effect.do is Verb.BLAST and effect.on_hunters_within:
        return _BLASTS
    if effect.do is Verb.BEAM and effect.count > 1:
        return _BEAMS
    return _BACKHAND if effect.do is Verb.SWEEP and effect.aim is Aim.BEHIND else _VERBS[effect.do]


def _joined(sentences: Iterable[str]) -> str:
    return " ".join(filter(None, sentences))
