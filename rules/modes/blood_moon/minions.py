"""Bat minions: a flock, paid for in Wrath, that draws the crowd off him and nips at it."""

from rules.arena import blood
from rules.core import TICKS_PER_SECOND, InputFrame, round_half_up, ticks
from rules.core.vectors import length, toward
from rules.modes.blood_moon.events import BatsSummoned, Blast
from rules.modes.blood_moon.figures import Flock
from rules.modes.blood_moon.harm import around, blast, harm
from rules.modes.blood_moon.state import HordeState

COST = 25  # A quarter of an Ultimate.
BATS = 5
LENGTH = ticks(ms=7000)
MOST_FLOCKS = 3
THROW = 190  # They settle this far along his aim: far enough to open a way.
SPEED = 420
NIP_EVERY = ticks(ms=300)
NIP_RADIUS = 85
NIP_DAMAGE = 7  # Each bat nips one enemy.
POWDER_EVERY = ticks(ms=1800)
POWDER_RADIUS = 95
FAMILIAR_RANGE = 240


def cost(run: HordeState) -> float:
    return COST / (1 + run.boons.thrift)


def can_summon(run: HordeState) -> bool:
    summoned = sum(flock.left is not None for flock in run.flocks)
    return run.count.wrath >= cost(run) and summoned < MOST_FLOCKS


def step(run: HordeState, frame: InputFrame) -> None:
    if frame.summon and can_summon(run):
        _summon(run)
    if run.boons.familiars:
        _keep_familiars(run)
    for flock in run.flocks:
        _fly(run, flock)
    if run.flocks:
        run.flocks = [flock for flock in run.flocks if flock.left != 0]


def _summon(run: HordeState) -> None:
    count = run.count
    count.wrath -= cost(run)
    room = run.hall.floor.grown(-30)
    goal = room.nearest(count.x + count.aim_x * THROW, count.y + count.aim_y * THROW)
    bats = BATS + round_half_up(run.boons.bats)
    flock = Flock(run.next_id(), count.x, count.y, *goal, bats, LENGTH)
    run.flocks.append(flock)
    run.events.append(BatsSummoned(flock.id, count.x, count.y))


def _keep_familiars(run: HordeState) -> None:
    x, y = run.count.x, run.count.y
    flock = next((flock for flock in run.flocks if flock.left is None), None)
    if flock is None:
        flock = Flock(run.next_id(), x, y, x, y, 0, None)
        run.flocks.append(flock)
    flock.bats = round_half_up(run.boons.familiars + run.boons.bats / 2)
    if run.ticks % NIP_EVERY == 0:
        near = around(run, x, y, FAMILIAR_RANGE)
        prey = min(near, key=lambda enemy: length(enemy.x - x, enemy.y - y), default=None)
        flock.goal_x, flock.goal_y = (prey.x, prey.y) if prey else (x, y - 30)


def _fly(run: HordeState, flock: Flock) -> None:
    boons, beat = run.boons, run.ticks + flock.id
    flock.x, flock.y = toward(
        flock.x, flock.y, flock.goal_x, flock.goal_y, SPEED / TICKS_PER_SECOND
    )
    if flock.left:
        flock.left -= 1
    if beat % NIP_EVERY == 0 and (near := around(run, flock.x, flock.y, NIP_RADIUS)):
        # With fewer enemies than bats, several nip the same one.
        bitten = [near[bat % len(near)] for bat in range(min(flock.bats, 64))]
        harm(run, bitten, NIP_DAMAGE * (1 + boons.bat_bite))
    if boons.powder and beat % POWDER_EVERY == 0:
        blast(run, Blast.POWDER, flock.x, flock.y, POWDER_RADIUS, boons.powder)
    if boons.bat_thirst and beat % NIP_EVERY == 0:
        blood.draw_in(run, flock.x, flock.y, boons.bat_thirst)
