"""Gifts, which are relics on the floor: some are offered at dusk, and each boss drops one."""

from rules.core.vectors import length
from rules.modes.blood_moon import pool
from rules.modes.blood_moon.entities import Gift, Stand
from rules.modes.blood_moon.events import (
    Evolved,
    GiftsOffered,
    RelicBanished,
    RelicDropped,
    RelicTaken,
    SchoolBonusGained,
)
from rules.modes.blood_moon.relics import Relic
from rules.modes.blood_moon.state import BloodMoonState


def offer(run: BloodMoonState) -> bool:
    """Lay out the next that are due, and say whether any wait. None do if he holds everything."""
    if not run.gifts and run.gifts_due:
        run.gifts_due -= 1
        reroll(run)
        if not run.gifts:
            run.gifts_due = 0
    return bool(run.gifts)


def reroll(run: BloodMoonState) -> None:
    """Offer other relics than those on the floor."""
    spots, (x, y) = run.tuning.gifts.spots, run.room.floor.centre
    if len(spots) > 1 and any(rung.fewer_gifts for rung in run.rungs):
        spots = spots[: len(spots) // 2] + spots[len(spots) // 2 + 1 :]
    relics, run.gifts = pool.roll_relics(run, len(spots)), []
    for relic, (dx, dy) in zip(relics, spots, strict=False):
        run.gifts.append(_gift(run, relic, x + dx, y + dy, offered=True))
    if relics:
        run.events.append(GiftsOffered(tuple(relic.key for relic in relics)))


def drop(run: BloodMoonState, x: float, y: float) -> None:
    for relic in pool.roll_relics(run, 1, curses=False):
        run.gifts.append(gift := _gift(run, relic, x, y, offered=False))
        run.events.append(RelicDropped(relic.key, gift.x, gift.y))


def stood_on(run: BloodMoonState, stand: Stand, at_once: bool = False) -> bool:
    """Count this tick toward his taking it, and say whether he has stood there long enough."""
    count, tuning = run.count, run.tuning.gifts
    if length(stand.x - count.x, stand.y - count.y) > tuning.reach:
        stand.held, stand.armed = 0, True
    elif at_once or stand.armed:
        stand.held += 1
    return stand.held >= (1 if at_once else tuning.taking)


def fetch(run: BloodMoonState) -> None:
    """In the night, a boss's drop is his as soon as he reaches it."""
    for gift in run.gifts:
        if stood_on(run, gift, at_once=True):
            run.gifts = [each for each in run.gifts if each is not gift]
            take(run, gift)
            return


def gather(run: BloodMoonState) -> None:
    """At the coffin: a boss's relic that he had no time to fetch is still his."""
    for gift in run.gifts:
        take(run, gift)
    run.gifts = []


def take(run: BloodMoonState, gift: Gift) -> None:
    before, x, y = run.build, gift.x, gift.y
    run.relics.append(gift.relic)
    run.grow()
    run.events.append(RelicTaken(gift.relic.key, run.rank_of(gift.relic), x, y))
    run.events += [Evolved(e.key, x, y) for e in run.evolutions if e not in before.evolutions]
    gained = [bonus for bonus in run.bonuses if bonus not in before.bonuses]
    run.events += [SchoolBonusGained(bonus.school, bonus.relics) for bonus in gained]


def banish(run: BloodMoonState, gift: Gift) -> None:
    """It never comes up again in this run, and another takes its place."""
    run.banished.append(gift.relic)
    run.events.append(RelicBanished(gift.relic.key, gift.x, gift.y))
    at = run.gifts.index(gift)
    fresh = pool.roll_relics(run, 1)
    run.gifts[at : at + 1] = [_gift(run, relic, gift.x, gift.y, offered=True) for relic in fresh]


def _gift(run: BloodMoonState, relic: Relic, x: float, y: float, offered: bool) -> Gift:
    room, margin = run.room, run.tuning.gifts.wall_margin
    spot = room.clear_of_obstacles(*room.floor.confine(x, y, margin, 0), margin)
    return Gift(run.next_id(), *spot, relic, offered)
