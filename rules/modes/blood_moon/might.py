"""Drinking under the Blood Moon: all blood feeds Wrath, and what passes the quota is Might.

Where there are altars, it also goes into his purse.
"""

from collections.abc import Iterable
from math import floor

from rules.arena import blood
from rules.arena.entities import Bloodlet
from rules.arena.events import BloodDrunk, Vessel
from rules.core import round_half_up
from rules.modes.blood_moon.events import MightGrew
from rules.modes.blood_moon.relics import Stat
from rules.modes.blood_moon.state import BloodMoonState


def drink(run: BloodMoonState, bloodlets: Iterable[Bloodlet]) -> None:
    for bloodlet in bloodlets:
        count, stats, tuning, quota = run.count, run.build.stats, run.tuning.might, run.quota
        drops = bloodlet.worth
        run.tally.blood_drunk += drops
        if run.is_dawn:
            drops = round_half_up(drops * max(0, run.tuning.dawn.worth + stats[Stat.DAWN_BLOOD]))
        metered = min(drops, quota - run.blood)
        spare = drops - metered
        run.blood += metered
        run.drunk_since_trigger += drops
        blood.add_wrath(run, drops * tuning.wrath_a_meter * run.build.factor(Stat.WRATH) / quota)

        run.mending += (spare + metered * max(0, stats[Stat.LEECH])) * tuning.health_a_meter / quota
        healed = min(floor(run.mending), run.powers.max_hp - count.hp)
        run.mending %= 1
        count.hp += healed
        run.events.append(BloodDrunk(Vessel.HEALTH if healed else Vessel.METER, drops))

        if spare and run.tuning.dusk.altars:
            # Rounding the running total keeps the fractions of a stream of small drops.
            before, share = run.tally.blood_drunk - bloodlet.worth, run.build.factor(Stat.PURSE)
            run.purse += floor((before + spare) * share) - floor(before * share)
        run.might_blood += spare
        while run.might_blood >= run.might_blood_needed:
            run.might_blood -= run.might_blood_needed
            run.might += 1
            run.grow()
            run.events.append(MightGrew(run.might))
