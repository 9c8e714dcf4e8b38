"""The build as a player reads it: all that he holds, what an offer would change, and what did harm.

Every string here is ready to show. `tr` translates one of `MESSAGES`, or a row's name.
"""

from collections.abc import Callable
from copy import copy
from math import degrees

from rules.arena.damage import STRIKE, ULTIMATE
from rules.core import TICKS_PER_SECOND, round_half_up
from rules.core.frozen import Frozen
from rules.modes.blood_moon import bats, text
from rules.modes.blood_moon.attacks import damage_of
from rules.modes.blood_moon.relics import Bonus, Charm, Evolution, Relic, School, Stat, Verb
from rules.modes.blood_moon.state import BloodMoonState
from rules.modes.blood_moon.text import Translate, describe, describe_stats, seconds

_Readings = dict[str, Callable[[BloodMoonState], object]]  # By their labels.

# A sheet always has the first of these, and the rest where the build has changed them.
_ALWAYS: _Readings = {
    "Health": lambda run: run.powers.max_hp,
    "Speed": lambda run: round_half_up(run.powers.speed),
    "All damage": lambda run: _percent(run.potency()),
    "Strike damage": lambda run: run.powers.strike_damage,
    "Strikes a second": lambda run: f"{TICKS_PER_SECOND / run.powers.strike_cooldown:.1f}",
    "Strike reach": lambda run: round_half_up(run.powers.strike_reach),
    "Strike width": lambda run: f"{round_half_up(2 * degrees(run.powers.strike_arc))}\u00b0",
    "Seconds between dashes": lambda run: seconds(run.powers.dash_cooldown),
}
_SOMETIMES: _Readings = {
    "Bats in a summon": bats.in_a_summon,
    "Bat damage": bats.nip_damage,
    "Wrath for a summon": lambda run: round_half_up(bats.cost(run)),
    "Familiars": bats.familiars,
    "Blood reach": lambda run: round_half_up(run.powers.magnet),
    "Early healing": lambda run: _percent(max(0, run.build.stats[Stat.LEECH])),
    "Spare lives": lambda run: max(0, round_half_up(run.build.stats[Stat.LIVES]) - run.lives_spent),
}
_SHARES = {
    Stat.PIERCE: "Strikes on bosses",
    Stat.AMBUSH: "Strikes after a dash",
    Stat.DASH_LENGTH: "Dash length",
    Stat.AREA: "Size of attacks",
    Stat.HASTE: "Relic speed",
    Stat.DAWN_DAMAGE: "Damage at dawn",
    Stat.WRATH: "Wrath from blood",
    Stat.SHADE: "Time in the sun",
    Stat.PURSE: "Blood to spend",
    Stat.PRICES: "Altar prices",
    Stat.HUNTER_DAMAGE: "Damage taken",
    Stat.HUNTER_HEALTH: "Hunters' health",
    Stat.HUNTER_NUMBERS: "Hunters' numbers",
}
_BETTER_LOW = {
    "Seconds between dashes",
    "Wrath for a summon",
    *(
        _SHARES[stat]
        for stat in (Stat.PRICES, Stat.HUNTER_DAMAGE, Stat.HUNTER_HEALTH, Stat.HUNTER_NUMBERS)
    ),
}
_OWN = _DAMAGE, _NUMBER, _SOONER = "Damage", "Number", "Seconds sooner"  # Of a relic's effect.
_SOURCES = {STRIKE: "Strike", ULTIMATE: "Ultimate", bats.BATS: "Bats"}
MESSAGES = (*_ALWAYS, *_SOMETIMES, *_SHARES.values(), *_OWN, *_SOURCES.values())


class Entry(Frozen):
    kind: str  # "vampire", "evolution", "relic", "bonus" or "omen".
    key: str
    name: str
    icon: str  # Empty for a vampire and a bonus.
    school: School | None
    rank: int
    ranks: int
    text: str


class Sheet(Frozen):
    numbers: list[tuple[str, str]]  # A label and its value.
    entries: list[Entry]
    schools: dict[School, int]  # How many different relics of each he holds.


class Change(Frozen):
    label: str
    before: str
    after: str
    better: bool = True


class Preview(Frozen):
    """What taking a relic would do."""

    rank: int
    text: str  # At that rank.
    changes: list[Change]
    completes: list[Evolution]
    leads_to: list[tuple[Evolution, Relic]]  # Each that can still come, and its other part.
    bonus: Bonus | None
    school_count: int  # With it.


class Source(Frozen):
    key: str
    name: str
    icon: str
    damage: int
    share: float


def build_sheet(run: BloodMoonState, tr: Translate = str) -> Sheet:
    def entry(kind: str, row: Charm, words: str = "", rank: int = 1, ranks: int = 1) -> Entry:
        icon = "" if kind == "bonus" else row.icon
        words = words or describe(row, tr, rank, run)
        return Entry(kind, row.key, tr(row.name), icon, row.school, rank, ranks, words)

    run = copy(run)
    run.clock = 0  # "Damage at dawn" has a line of its own, so no other number may count it.
    vampire, held = run.vampire, dict.fromkeys(run.relics)
    rule = describe(vampire, tr, 1, run) or tr(vampire.text)
    entries = [Entry("vampire", vampire.key, tr(vampire.name), "", None, 1, 1, rule)]
    entries += [entry("evolution", row) for row in run.evolutions]
    entries += [entry("relic", row, "", run.rank_of(row), row.ranks) for row in held]
    entries += [entry("bonus", row) for row in run.bonuses]
    for omen in dict.fromkeys(run.omens):
        lasting = describe_stats(omen.reward.stats, tr, run.omens.count(omen))
        if words := " ".join(text.omen(omen, tr)) if omen in run.dangers else lasting:
            entries.append(entry("omen", omen, words))
    bare = copy(run)
    bare.relics, bare.omens, bare.omen = [], [], None
    bare.refresh_powers()
    plain = _numbers(bare)
    numbers = [(tr(k), n) for k, n in _numbers(run).items() if k in _ALWAYS or n != plain[k]]
    return Sheet(numbers, entries, {school: run.build.schools[school] for school in School})


def preview(run: BloodMoonState, relic: Relic, tr: Translate = str) -> Preview:
    after, rank, content = copy(run), run.rank_of(relic) + 1, run.content
    after.relics = [*run.relics, relic]
    after.refresh_powers()
    old, new, ranks = _numbers(run), _numbers(after), run.build.ranks
    if rank > 1:
        old, new = _attack(run, relic) | old, _attack(after, relic) | new
    leads_to = [
        (evolution, content.relics[other])
        for evolution in run.open_evolutions
        if relic.key in evolution.parts and evolution not in after.evolutions
        for other in evolution.parts
        if other != relic.key
        and (content.relics[other] not in run.banished or ranks[other] >= evolution.parts[other])
    ]
    return Preview(
        rank,
        describe(relic, tr, rank, after),
        [_change(label, old[label], n, tr) for label, n in new.items() if n != old[label]],
        [evolution for evolution in after.evolutions if evolution not in run.evolutions],
        leads_to,
        next((bonus for bonus in after.bonuses if bonus not in run.bonuses), None),
        after.build.schools[relic.school],
    )


def damage_by_source(run: BloodMoonState, tr: Translate = str) -> list[Source]:
    """The health that each source has taken, the largest first."""
    content, dealt, sources = run.content, run.tally.dealt, []
    for key, damage in sorted(dealt.items(), key=lambda each: -each[1]):
        charm = content.relics.get(key) or content.evolutions.get(key)
        row = charm or content.bonuses.get(key) or content.vampires.get(key)
        name, share = (
            row.name if row else _SOURCES.get(key, key),
            damage / (sum(dealt.values()) or 1),
        )
        sources.append(Source(key, tr(name), charm.icon if charm else "", damage, share))
    return sources


def _change(label: str, before: str, after: str, tr: Translate) -> Change:
    old, new = (float(number.rstrip("%\u00b0")) for number in (before, after))
    return Change(tr(label), before, after, (new < old) == (label in _BETTER_LOW))


def _numbers(run: BloodMoonState) -> dict[str, str]:
    """By their labels, which are not yet translated."""
    numbers = {label: str(read(run)) for label, read in (_ALWAYS | _SOMETIMES).items()}
    return numbers | {label: _percent(run.build.factor(stat)) for stat, label in _SHARES.items()}


def _attack(run: BloodMoonState, relic: Relic) -> dict[str, str]:
    """The numbers of the relic's own attack, at the rank that he holds."""
    numbers = {}
    for effect in (run.build.tuned(each, run.rank_of(relic)) for each in relic.effects):
        if effect.do in (Verb.LIGHTNING, Verb.CONJURE):
            numbers[_NUMBER] = f"{effect.amount:g}"
        elif effect.do in (Verb.BLAST, Verb.BEAM, Verb.SWEEP):
            numbers[_DAMAGE] = str(damage_of(run, effect))
        elif effect.do is Verb.HASTEN_DASH:
            numbers[_SOONER] = f"{effect.amount / 1000:g}"
    return numbers


def _percent(factor: float) -> str:
    return f"{round_half_up(100 * factor)}%"
