"""Bats: a flock, paid for in Wrath, that draws the crowd off him and nips at it."""

from rules.arena.damage import around, harm
from rules.core import TICKS_PER_SECOND, round_half_up
from rules.core.vectors import length, toward
from rules.modes.blood_moon.effects import fire
from rules.modes.blood_moon.entities import Flock
from rules.modes.blood_moon.events import BatsSummoned
from rules.modes.blood_moon.relics import Stat, Trigger
from rules.modes.blood_moon.state import BloodMoonState

BATS = "bats"  # As a source of damage.


def cost(run: BloodMoonState) -> float:
    return run.tuning.bats.cost / run.build.factor(Stat.SUMMON_RATE)


def in_a_summon(run: BloodMoonState) -> int:
    return max(1, run.tuning.bats.bats + round_half_up(run.build.stats[Stat.BATS]))


def nip_damage(run: BloodMoonState) -> int:
    return run.empowered(run.tuning.bats.nip_damage * run.build.factor(Stat.BAT_DAMAGE))


def familiars(run: BloodMoonState) -> int:
    stats = run.build.stats
    bats = stats[Stat.FAMILIARS] + stats[Stat.BATS] * run.tuning.bats.familiar_share
    return max(1, round_half_up(bats)) if stats[Stat.FAMILIARS] > 0 else 0


def can_summon(run: BloodMoonState) -> bool:
    summoned = sum(flock.left is not None for flock in run.flocks)
    return run.count.wrath >= cost(run) and summoned < run.tuning.bats.most_flocks


def step(run: BloodMoonState) -> None:
    if run.frame.summon and can_summon(run):
        _summon(run)
    if run.build.stats[Stat.FAMILIARS] > 0:
        _keep_familiars(run)
    if run.flocks:
        for flock in run.flocks:
            _fly(run, flock)
        run.flocks = [flock for flock in run.flocks if flock.left != 0]


def _summon(run: BloodMoonState) -> None:
    count, tuning = run.count, run.tuning.bats
    count.wrath -= cost(run)
    aimed = count.x + count.aim_x * tuning.throw, count.y + count.aim_y * tuning.throw
    goal = run.room.floor.confine(*aimed, tuning.wall_margin, 0)
    flock = Flock(run.next_id(), count.x, count.y, *goal, in_a_summon(run), tuning.stay)
    run.flocks.append(flock)
    run.events.append(BatsSummoned(flock.id, count.x, count.y))


def _keep_familiars(run: BloodMoonState) -> None:
    x, y, tuning = run.count.x, run.count.y, run.tuning.bats
    flock = next((flock for flock in run.flocks if flock.left is None), None)
    if flock is None:
        flock = Flock(run.next_id(), x, y, x, y, 0, None)
        run.flocks.append(flock)
    flock.bats = familiars(run)
    if run.ticks % tuning.nip_every == 0:
        near = around(run, x, y, tuning.familiar_range)
        prey = min(near, key=lambda enemy: length(enemy.x - x, enemy.y - y), default=None)
        flock.goal_x, flock.goal_y = (prey.x, prey.y) if prey else (x, y - tuning.perch)


def _fly(run: BloodMoonState, flock: Flock) -> None:
    tuning, moment = run.tuning.bats, run.ticks + flock.id
    stride = tuning.speed / TICKS_PER_SECOND
    flock.x, flock.y = x, y = toward(flock.x, flock.y, flock.goal_x, flock.goal_y, stride)
    if flock.left:
        flock.left -= 1
    if moment % tuning.nip_every == 0 and (near := around(run, x, y, tuning.nip_radius)):
        # With fewer enemies than bats, several nip the same one.
        bitten = [near[bat % len(near)] for bat in range(min(flock.bats, tuning.most_nips))]
        harm(run, bitten, nip_damage(run), BATS)
    fire(run, Trigger.FLOCK, (flock,), moment)
