"""What a relic or a vampire's rule does, in words that come from its numbers."""

from collections.abc import Callable

from rules.core import TICKS_PER_SECOND, round_half_up
from rules.modes.blood_moon.relics import BloodMoonVampire, Effect, Relic, Stat, Trigger, Verb

# `n` is the number as it is written, and `percent` the same as a percentage. Both have a sign.
_STATS = {
    Stat.MAX_HP: "{n} health.",
    Stat.SPEED: "{percent}% running speed.",
    Stat.BITE_DAMAGE: "{percent}% bite damage.",
    Stat.BITE_REACH: "{percent}% bite reach.",
    Stat.BITE_ARC: "{n} degrees of bite width.",
    Stat.BITE_RATE: "{percent}% bites a second.",
    Stat.PIERCE: "Bite through shields. {percent}% bite damage to bosses.",
    Stat.AMBUSH: "{percent}% bite damage just after a dash.",
    Stat.DASH_RATE: "{percent}% dash recharge speed.",
    Stat.BATS: "{n} bats in each summon.",
    Stat.BAT_DAMAGE: "{percent}% damage from your bats' bites.",
    Stat.SUMMON_RATE: "{percent}% summons for the same Wrath.",
    Stat.FAMILIARS: "{n} to the bats that hunt beside you all night.",
    Stat.WRATH: "{percent}% Wrath from blood.",
    Stat.MAGNET: "{percent}% reach for drawing in blood.",
    Stat.LEECH: "Blood heals even before the meter is full ({percent}% of its usual healing).",
    Stat.SHADE: "{percent}% time that you can bear sunbeams.",
    Stat.DAWN_BLOOD: "{n} blood for each drop at dawn.",
    Stat.LIVES: "{n} to your lives: rise again from a mortal wound.",
}
_TRIGGERS = {
    Trigger.BITE: "With each bite, {then}.",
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
    Verb.BLAST: "deal {n} damage all around",
    Verb.LIGHTNING: "strike {n} hunters with lightning for {damage} damage",
    Verb.MIST: "leave mist for {seconds} s",
    Verb.HASTEN_DASH: "bring your next dash {n_seconds} s sooner",
    Verb.GATHER: "fetch the blood nearby",
}
_NTH = "Once in every {nth} bites, {then}."
_CHANCE = "{then} ({percent}% chance)"

MESSAGES = (*_STATS.values(), *_TRIGGERS.values(), *_VERBS.values(), _NTH, _CHANCE)


def describe(row: Relic | BloodMoonVampire, tr: Callable[[str], str] = str, rank: int = 1) -> str:
    """What it gives at a rank. `tr` translates one of `MESSAGES`."""
    stats = [
        tr(_STATS[stat]).format(n=f"{n * rank:+g}", percent=f"{round_half_up(100 * n * rank):+}")
        for stat, n in row.stats.items()
    ]
    return " ".join(stats + [_sentence(effect, tr, rank) for effect in row.effects])


def _sentence(effect: Effect, tr: Callable[[str], str], rank: int) -> str:
    n, lasts = effect.amount * rank, _seconds(effect.lasts)
    numbers = {"n": f"{n:g}", "n_seconds": f"{n / 1000:g}", "damage": effect.damage}
    then = tr(_VERBS[effect.do]).format(seconds=lasts, **numbers)
    if effect.chance < 1:
        then = tr(_CHANCE).format(then=then, percent=round_half_up(100 * effect.chance))
    when = _NTH if effect.nth > 1 else _TRIGGERS[effect.on]
    return tr(when).format(then=then, nth=effect.nth, seconds=_seconds(effect.every))


def _seconds(ticks: int) -> str:
    return f"{round(ticks / TICKS_PER_SECOND, 2):g}"
