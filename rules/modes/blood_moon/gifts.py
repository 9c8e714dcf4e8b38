"""Gifts, which are relics on the floor: some are offered at dusk, and each boss drops one."""

from rules.arena.events import Phase
from rules.core import Dice
from rules.core.vectors import length
from rules.modes.blood_moon.entities import Gift
from rules.modes.blood_moon.events import GiftsOffered, RelicDropped, RelicTaken
from rules.modes.blood_moon.relics import Relic, School
from rules.modes.blood_moon.state import BloodMoonState


def fall_due(run: BloodMoonState) -> None:
    run.gifts_due, run.gift_dice = 1, Dice.seeded(run.seed, "gifts", run.night)


def begin(run: BloodMoonState) -> None:
    run.enter(Phase.GIFTS)


def offer(run: BloodMoonState) -> bool:
    """Lay out the next that are due, and say whether any wait. None do if he holds everything."""
    if not run.gifts and run.gifts_due:
        spots = run.tuning.gifts.spots
        relics = _roll(run, len(spots))
        run.gifts_due = run.gifts_due - 1 if relics else 0
        x, y = run.room.floor.centre
        for relic, (dx, dy) in zip(relics, spots, strict=False):
            _lay(run, relic, x + dx, y + dy, offered=True)
        if relics:
            run.events.append(GiftsOffered(tuple(relic.key for relic in relics)))
    return bool(run.gifts)


def drop(run: BloodMoonState, x: float, y: float) -> None:
    for relic in _roll(run, 1):
        gift = _lay(run, relic, x, y, offered=False)
        run.events.append(RelicDropped(relic.key, gift.x, gift.y))


def step(run: BloodMoonState) -> None:
    count, tuning = run.count, run.tuning.gifts
    for gift in run.gifts:
        near = length(gift.x - count.x, gift.y - count.y) <= tuning.reach
        if not near:
            gift.held = 0
            gift.armed = True
        elif not gift.offered or gift.armed:
            gift.held += 1
        if gift.held >= (tuning.taking if gift.offered else 1):
            run.gifts = [] if gift.offered else [each for each in run.gifts if each is not gift]
            _take(run, gift)
            return


def gather(run: BloodMoonState) -> None:
    """At the coffin: a boss's relic that he had no time to fetch is still his."""
    for gift in run.gifts:
        _take(run, gift)
    run.gifts = []


def _lay(run: BloodMoonState, relic: Relic, x: float, y: float, offered: bool) -> Gift:
    room, margin = run.room, run.tuning.gifts.wall_margin
    spot = room.clear_of_obstacles(*room.floor.confine(x, y, margin, 0), margin)
    run.gifts.append(Gift(run.next_id(), relic, *spot, offered))
    return run.gifts[-1]


def _take(run: BloodMoonState, gift: Gift) -> None:
    run.relics.append(gift.relic)
    run.grow()
    run.events.append(RelicTaken(gift.relic.key, run.rank_of(gift.relic), gift.x, gift.y))


def _roll(run: BloodMoonState, count: int) -> list[Relic]:
    """Different relics, each of a different school while there is one to spare."""
    taken, tuning = run.relics + [gift.relic for gift in run.gifts], run.tuning.gifts
    left = [relic for relic in run.content.relics.values() if taken.count(relic) < relic.ranks]
    held: list[School] = [relic.school for relic in run.relics if relic.school is not School.CRYPT]
    rolled: list[Relic] = []
    while left and len(rolled) < count:
        shown = {relic.school for relic in rolled}
        options = [relic for relic in left if relic.school not in shown] or left
        kinship = (min(tuning.most_kinship, tuning.kinship * held.count(r.school)) for r in options)
        rolled.append(run.gift_dice.weighted(options, [tuning.school_weight + k for k in kinship]))
        left.remove(rolled[-1])
    run.gift_dice.shuffle(rolled)
    return rolled
