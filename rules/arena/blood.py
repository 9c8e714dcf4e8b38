"""Blood: spilt on the floor, drawn to the bar, and settled as meter, health or Wrath."""

from math import tau

from rules.arena.events import BloodDrawn, BloodDrunk, Transfer, Vessel, WrathFilled
from rules.arena.figures import MAX_WRATH, Bloodlet, Enemy
from rules.arena.state import RunState
from rules.core import round_half_up, ticks
from rules.core.vectors import heading

SCATTER = ticks(ms=220)
FLIGHT = ticks(ms=420)
JITTER = 0.4  # Radians either way, so that a drop does not look like a clock face.
NEAREST_FALL = 14
FARTHEST_FALL = 38
FARTHEST_BOSS_FALL = 90
WALL_MARGIN = 10  # Keeps every drop within the magnet of a Count pressed into a corner.


def drops_of(run: RunState, enemy: Enemy) -> int:
    if enemy.breed.boss:
        return run.plan.priest_drops if enemy.breed.wards else run.plan.captain_drops
    return round_half_up(run.blood_dice.uniform(*run.plan.hunter_drops))


def spill(run: RunState, enemy: Enemy, drops: int, worth: int = 1) -> None:
    dice, floor = run.blood_dice, run.hall.floor.grown(-WALL_MARGIN)
    farthest = FARTHEST_BOSS_FALL if enemy.breed.boss else FARTHEST_FALL
    x, y = floor.nearest(enemy.x, enemy.y)
    first = dice.uniform(0, tau)
    for index in range(drops):
        across, down = heading(first + tau * index / drops + dice.uniform(-JITTER, JITTER))
        fall = dice.uniform(NEAREST_FALL, farthest)
        rest = floor.nearest(x + across * fall, y + down * fall)
        run.bloodlets.append(Bloodlet(run.next_id(), x, y, *rest, SCATTER, worth=worth))
    run.tally.blood_dropped += drops * worth


def step(run: RunState) -> list[Bloodlet]:
    """Scatter, draw in and fly the bloodlets, and return those that reach the bar."""
    arrived = [bloodlet for bloodlet in run.flying if bloodlet.flight_left <= 1]
    if run.flying:
        for bloodlet in run.flying:
            bloodlet.flight_left = max(0, bloodlet.flight_left - 1)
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
    for bloodlet in drawn:
        bloodlet.flight_left = FLIGHT
        run.events.append(BloodDrawn(bloodlet.id, bloodlet.x, bloodlet.y))
    if drawn:
        run.flying += drawn
        run.bloodlets = [bloodlet for bloodlet in run.bloodlets if not bloodlet.flight_left]


def drink(run: RunState, drops: int) -> None:
    """Settle each drop in turn, so that none is lost between one vessel and the next."""
    count = run.count
    run.tally.blood_drunk += drops
    for _ in range(drops):
        if run.blood < run.quota:
            run.blood += 1
            vessel = Vessel.METER
        elif count.hp < run.powers.max_hp:
            count.hp += 1
            vessel = Vessel.HEALTH
        elif count.wrath < MAX_WRATH:
            add_wrath(run, run.powers.wrath_per_drop)
            vessel = Vessel.WRATH
        else:
            vessel = Vessel.SPILT
        run.events.append(BloodDrunk(vessel))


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
    count, pool = run.count, run.quota
    healed = min(run.powers.max_hp - count.hp, pool)
    wrath = min(MAX_WRATH, count.wrath + (pool - healed) * run.powers.wrath_per_drop)
    transfer = Transfer(pool, count.hp, count.hp + healed, count.wrath, wrath)
    count.hp, count.wrath, run.blood = transfer.hp_after, transfer.wrath_after, 0
    return transfer
