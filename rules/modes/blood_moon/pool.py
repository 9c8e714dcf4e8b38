"""Which relics and omens can come up, and the rolls among them."""

from collections import Counter

from rules.arena.formula import value_of
from rules.core import Dice
from rules.modes.blood_moon.relics import Omen, Rarity, Relic, School
from rules.modes.blood_moon.state import BloodMoonState
from rules.runs.progression import behind


def relics(run: BloodMoonState) -> list[Relic]:
    """Every offer and every drop is drawn from these."""
    taken = Counter(relic.key for relic in run.relics)
    taken.update(gift.relic.key for gift in run.gifts)
    barred = {gift.relic.key for gift in run.gifts if gift.offered}
    barred.update(relic.key for relic in run.banished)
    barred.update(behind(run.content.locks, run.locked, "relics"))
    rows = run.content.relics.items()
    return [relic for key, relic in rows if taken[key] < relic.ranks and key not in barred]


def roll_relics(run: BloodMoonState, count: int, curses: bool = True) -> list[Relic]:
    """Different relics, as many as there are."""
    left = [relic for relic in relics(run) if curses or relic.rarity is not Rarity.CURSED]
    weights = {relic: _weight(run, relic) for relic in left}
    rolled: list[Relic] = []
    while left and len(rolled) < count:
        shown = {relic.school for relic in rolled if run.tuning.gifts.schools_differ}
        options = [relic for relic in left if relic.school not in shown] or left
        rolled.append(run.gift_dice.weighted(options, [weights[relic] for relic in options]))
        left.remove(rolled[-1])
    run.gift_dice.shuffle(rolled)
    return rolled


def roll_omens(run: BloodMoonState, count: int) -> list[Omen]:
    """The same each time that tonight's are asked for. None comes twice while there are others."""
    omens = [row for row in run.content.omens.values() if value_of(row.when, night=run.night)]
    fresh = [omen for omen in omens if omen not in run.omens]
    dice = Dice.seeded(run.seed, "omens", run.night)
    return dice.sample(fresh if len(fresh) >= count else omens, count)


def _weight(run: BloodMoonState, relic: Relic) -> int:
    tuning, ranks = run.tuning.gifts, run.build.ranks
    kin = sum(held.school is relic.school is not School.CRYPT for held in run.relics)
    weight = tuning.school_weight + min(tuning.most_kinship, tuning.kinship * kin)
    if ranks[relic.key]:
        weight += tuning.upgrade
    for evolution in run.open_evolutions:
        wanted = ranks[relic.key] < evolution.parts.get(relic.key, 0)
        if wanted and any(ranks[key] for key in evolution.parts if key != relic.key):
            weight += tuning.partner
    return weight * tuning.rarity.get(relic.rarity, 1)
