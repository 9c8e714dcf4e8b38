"""Blood: spilt on the floor, and drawn to the bar. Each mode says what drinking it does."""

from math import tau

from rules.arena.entities import MAX_WRATH, Bloodlet, Enemy
from rules.arena.events import BloodDrawn, Transfer, WrathFilled
from rules.arena.state import RunState
from rules.core import round_half_up
from rules.core.vectors import heading


def spill(run: RunState, enemy: Enemy) -> None:
    tuning, dice, breed, loose = run.tuning.blood, run.blood_dice, enemy.breed, run.bloodlets
    least = run.plan.blood[breed.key]
    drops = round_half_up(
        dice.uniform(least, least + breed.blood_spread) if breed.blood_spread else least
    )
    pieces = min(drops, tuning.boss_bloodlets if breed.boss else tuning.bloodlets)
    farthest = tuning.farthest_boss_fall if breed.boss else tuning.farthest_fall
    margin, floor = tuning.wall_margin, run.room.floor
    x, y = floor.confine(enemy.x, enemy.y, margin, 0)
    first = dice.uniform(0, tau)
    for index in range(pieces):
        angle = first + tau * index / pieces + dice.uniform(-tuning.jitter, tuning.jitter)
        across, down = heading(angle)
        fall = dice.uniform(tuning.nearest_fall, farthest)
        rest = floor.confine(x + across * fall, y + down * fall, margin, 0)
        rest = run.room.clear_of_obstacles(*rest, margin)
        worth = drops // pieces + (index < drops % pieces)
        loose.append(Bloodlet(run.next_id(), x, y, *rest, tuning.scatter, worth=worth))
    run.tally.blood_dropped += drops
    # On a full floor the oldest bloodlet runs into the newest, so that none is lost.
    while len(loose) > tuning.most_loose and loose[0].worth + loose[-1].worth <= tuning.most_worth:
        loose[-1].worth += loose.pop(0).worth


def step(run: RunState) -> list[Bloodlet]:
    """Scatter, draw in and fly the bloodlets, and return those that reach the bar."""
    arrived = []
    if run.flying:
        for bloodlet in run.flying:
            bloodlet.flight_left -= bloodlet.flight_left > 0
        if arrived := [bloodlet for bloodlet in run.flying if not bloodlet.flight_left]:
            run.flying = [bloodlet for bloodlet in run.flying if bloodlet.flight_left]

    # Only the newest can still be scattering.
    for bloodlet in reversed(run.bloodlets):
        if not (left := bloodlet.scatter_left):
            break
        share = 2 / (left + 1)  # Slows evenly, and arrives on the last tick.
        bloodlet.x += (bloodlet.rest_x - bloodlet.x) * share
        bloodlet.y += (bloodlet.rest_y - bloodlet.y) * share
        bloodlet.scatter_left = left - 1
    draw_in(run, run.count.x, run.count.y, run.powers.magnet)
    return arrived


def draw_in(run: RunState, x: float, y: float, reach: float) -> None:
    """Send the bloodlets in a circle on their way to the bar."""
    left, right, square = x - reach, x + reach, reach * reach
    drawn = [
        each
        for each in run.bloodlets
        if left <= each.x <= right
        and (each.x - x) * (each.x - x) + (each.y - y) * (each.y - y) <= square
    ]
    if drawn:
        for bloodlet in drawn:
            bloodlet.flight_left = run.tuning.blood.flight
            run.events.append(BloodDrawn(bloodlet.id, bloodlet.x, bloodlet.y))
        run.flying += drawn
        run.bloodlets = [bloodlet for bloodlet in run.bloodlets if not bloodlet.flight_left]


def add_wrath(run: RunState, amount: float) -> None:
    count = run.count
    if count.wrath < MAX_WRATH <= count.wrath + amount:
        run.events.append(WrathFilled())
    count.wrath = min(MAX_WRATH, count.wrath + amount)


def clear(run: RunState) -> list[Bloodlet]:
    """At the coffin: return what he has already drawn in, and leave the rest behind."""
    run.tally.blood_left_behind += sum(bloodlet.worth for bloodlet in run.bloodlets)
    caught, run.bloodlets, run.flying = run.flying, [], []
    return caught


def transfer_overnight(run: RunState) -> Transfer:
    """A day's rest heals him, and what he does not need of it becomes Wrath."""
    count, rest = run.count, run.plan.rest
    healed = min(run.powers.max_hp - count.hp, rest)
    wrath = min(MAX_WRATH, count.wrath + (rest - healed) * run.powers.wrath_per_drop)
    transfer = Transfer(run.quota, count.hp, count.hp + healed, count.wrath, wrath)
    count.hp, count.wrath, run.blood = transfer.hp_after, transfer.wrath_after, 0
    return transfer
