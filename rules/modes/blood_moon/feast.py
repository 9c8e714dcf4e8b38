"""Blood under the Blood Moon: all of it feeds Wrath, and what the meter cannot hold is Might."""

from math import floor

from rules.arena import blood
from rules.arena.events import BloodDrunk, Transfer, Vessel
from rules.arena.figures import MAX_WRATH, Enemy
from rules.arena.soundness import MAX_WORTH
from rules.core import round_half_up
from rules.modes.blood_moon import dawn
from rules.modes.blood_moon.events import MightGrew
from rules.modes.blood_moon.state import HordeState

MOST_LOOSE = 240  # Past this the oldest bloodlet runs into a new one, so none is lost.
BOSS_BLOODLETS = 12
DAWN_WORTH = 2
# Drops are worth less as the horde grows: these are for a whole meter's worth of blood.
WRATH_A_METER = 50
HEALTH_A_METER = 25
REST = 30  # Health from a day's sleep. The rest he has to drink.


def spill(run: HordeState, enemy: Enemy) -> None:
    if enemy.breed.boss:
        blood.spill(run, enemy, BOSS_BLOODLETS, blood.drops_of(run, enemy) // BOSS_BLOODLETS)
    else:
        blood.spill(run, enemy, 1, run.content.worth[enemy.breed.key])
    loose = run.bloodlets
    while len(loose) > MOST_LOOSE and loose[0].worth + loose[-1].worth <= MAX_WORTH:
        loose[-1].worth += loose.pop(0).worth


def drink(run: HordeState, drops: int) -> None:
    count, boons = run.count, run.boons
    run.tally.blood_drunk += drops
    if dawn.has_come(run):
        drops = round_half_up(drops * (DAWN_WORTH + boons.dawn_blood))
    metered = min(drops, run.quota - run.blood)
    spare = drops - metered
    run.blood += metered
    run.drum_blood += drops
    blood.add_wrath(run, drops * WRATH_A_METER * (1 + boons.wrath) / run.quota)

    run.mending += (spare + metered * boons.leech) * HEALTH_A_METER / run.quota
    healed = min(floor(run.mending), run.powers.max_hp - count.hp)
    run.mending %= 1
    count.hp += healed
    run.events.append(BloodDrunk(Vessel.HEALTH if healed else Vessel.METER))

    run.feast += spare
    while run.feast >= run.feast_needed:
        run.feast -= run.feast_needed
        run.might += 1
        before = run.powers.max_hp
        run.take_stock()
        count.hp += run.powers.max_hp - before
        run.events.append(MightGrew(run.might))


def rest(run: HordeState) -> Transfer:
    count = run.count
    healed = min(run.powers.max_hp - count.hp, REST)
    wrath = min(MAX_WRATH, count.wrath + (REST - healed) * run.powers.wrath_per_drop)
    transfer = Transfer(run.quota, count.hp, count.hp + healed, count.wrath, wrath)
    count.hp, count.wrath, run.blood = transfer.hp_after, transfer.wrath_after, 0
    return transfer
