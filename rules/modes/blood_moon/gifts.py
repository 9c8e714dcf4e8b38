"""Relics: three offered at dusk, one dropped by each boss, taken by standing on them."""

from rules.core.vectors import length
from rules.modes.blood_moon.events import GiftsOffered, RelicDropped, RelicTaken
from rules.modes.blood_moon.figures import TAKING, Gift
from rules.modes.blood_moon.kinds import Relic, School
from rules.modes.blood_moon.state import HordeState

PLACES = ((-280.0, 80.0), (0.0, 105.0), (280.0, 80.0))  # From the middle, where he lands.
REACH = 46
KINSHIP = 2  # Each relic held adds this to the weight of its school, which starts at 4...
MOST_KINSHIP = 8  # ...up to this, so that the other schools are still seen.


def offer(run: HordeState) -> None:
    """Lay out the next three that are due. There are none once he holds everything."""
    relics = _roll(run, len(PLACES))
    run.gifts_due = run.gifts_due - 1 if relics else 0
    x, y = run.hall.floor.centre
    for relic, (dx, dy) in zip(relics, PLACES, strict=False):
        run.gifts.append(Gift(run.next_id(), relic, x + dx, y + dy, offered=True))
    if relics:
        run.events.append(GiftsOffered(tuple(relic.key for relic in relics)))


def drop(run: HordeState, x: float, y: float) -> None:
    x, y = run.hall.floor.grown(-40).nearest(x, y)
    for relic in _roll(run, 1):
        run.gifts.append(Gift(run.next_id(), relic, x, y, offered=False))
        run.events.append(RelicDropped(relic.key, x, y))


def step(run: HordeState) -> None:
    count = run.count
    for gift in run.gifts:
        near = length(gift.x - count.x, gift.y - count.y) <= REACH
        if not near:
            gift.held = 0
            gift.armed = True
        elif not gift.offered or gift.armed:
            gift.held += 1
        if gift.held >= (TAKING if gift.offered else 1):
            run.gifts = [] if gift.offered else [each for each in run.gifts if each is not gift]
            _take(run, gift)
            return


def gather(run: HordeState) -> None:
    """At the coffin: a boss's relic that he had no time to fetch is still his."""
    for gift in run.gifts:
        _take(run, gift)
    run.gifts = []


def _take(run: HordeState, gift: Gift) -> None:
    before = run.powers.max_hp
    run.relics.append(gift.relic)
    run.take_stock()
    run.count.hp += run.powers.max_hp - before
    run.events.append(RelicTaken(gift.relic.key, run.rank_of(gift.relic), gift.x, gift.y))


def _roll(run: HordeState, count: int) -> list[Relic]:
    """Different relics, each of a different school while there is one to spare."""
    lying = [gift.relic for gift in run.gifts]
    left = [
        relic
        for relic in run.content.relics.values()
        if run.rank_of(relic) + lying.count(relic) < relic.ranks
    ]
    held: list[School] = [relic.school for relic in run.relics if relic.school is not School.CRYPT]
    rolled: list[Relic] = []
    while left and len(rolled) < count:
        shown = {relic.school for relic in rolled}
        options = [relic for relic in left if relic.school not in shown] or left
        weights = [4 + min(MOST_KINSHIP, KINSHIP * held.count(each.school)) for each in options]
        rolled.append(run.gift_dice.weighted(options, weights))
        left.remove(rolled[-1])
    run.gift_dice.shuffle(rolled)
    return rolled
