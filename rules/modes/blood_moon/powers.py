"""The bite in a crowd, and the relics that act by themselves. Their strengths are in `Boons`."""

from collections.abc import Sequence

from rules.arena.events import DashEnded
from rules.arena.figures import Enemy
from rules.arena.wounds import wound
from rules.core import round_half_up, ticks
from rules.core.vectors import length
from rules.modes.blood_moon import roles
from rules.modes.blood_moon.events import Blast, LightningLeapt, Revived, ShieldBlocked
from rules.modes.blood_moon.figures import Hunter, Mist
from rules.modes.blood_moon.harm import around, blast, harm
from rules.modes.blood_moon.state import HordeState

PULSE = ticks(ms=400)  # Lasting damage comes in pulses, so that each can be seen.
ECHO_EVERY = 3
AMBUSH_WINDOW = ticks(ms=700)  # From the start of the dash.
RAZOR_RADIUS = 52
RAZOR_EVERY = 3  # Ticks: about once for each stretch of floor that the dash crosses.
MIST_RADIUS = 58
MIST_LENGTH = ticks(ms=2400)
MIST_EVERY = 5
TOLL_RADIUS = 115
HALO_RADIUS = 105
STORM_PERIOD = ticks(ms=1200)
STORM_DAMAGE = 45
STORM_RANGE = 320
BOIL_CHANCE = 0.3
BOIL_RADIUS = 55
BOILS_AT_ONCE = 4  # A tick's limit, which keeps a massacre within the frame's budget.
THORNS_RADIUS = 140
DRUM_RADIUS = 170
DRUM_BEATS = 8  # For a meter's worth of blood, so that it keeps its pace as the horde grows.
REBIRTH_RADIUS = 260
REBIRTH_DAMAGE = 300
REBIRTH_MERCY = ticks(ms=2000)


def bite(run: HordeState, victims: Sequence[Enemy]) -> None:
    boons, powers, count = run.boons, run.powers, run.count
    ambush = boons.ambush if run.ticks - run.dashed_at <= AMBUSH_WINDOW else 0
    for enemy in victims:
        if not boons.pierce and roles.blocks(run, enemy):
            run.events.append(ShieldBlocked(enemy.x, enemy.y))
            continue
        share = 1 + ambush + (boons.pierce if enemy.breed.boss else 0)
        wound(run, enemy, round_half_up(powers.strike_damage * share), powers.knockback)
        if isinstance(enemy, Hunter):
            enemy.hurt_at = run.ticks
    run.bites += 1
    if boons.echo and run.bites % ECHO_EVERY == 0:
        damage = boons.echo * (1 + boons.bite)
        blast(run, Blast.ECHO, count.x, count.y, powers.strike_reach + 50, damage)


def step(run: HordeState) -> None:
    boons, count = run.boons, run.count
    _dash(run)
    if run.mists:
        _drift_mists(run)
    if boons.halo and run.ticks % PULSE == 0:
        harm(run, around(run, count.x, count.y, HALO_RADIUS), boons.halo)
    if boons.storm and run.ticks % STORM_PERIOD == 0:
        _strike_lightning(run)
    if boons.thorns and count.hurt_left == run.powers.mercy - 1:
        blast(run, Blast.THORNS, count.x, count.y, THORNS_RADIUS, boons.thorns)
    if run.drum_blood * DRUM_BEATS >= run.quota:
        run.drum_blood = 0
        if boons.drum:
            blast(run, Blast.DRUM, count.x, count.y, DRUM_RADIUS, boons.drum)


def on_kills(run: HordeState, dead: Sequence[Enemy]) -> None:
    boons, count = run.boons, run.count
    if boons.tailwind and not count.dash_mercy_left:
        refund = round_half_up(boons.tailwind * len(dead))
        count.dash_cooldown_left = max(0, count.dash_cooldown_left - refund)
    if boons.boil:
        for enemy in [each for each in dead if run.relic_dice.chance(BOIL_CHANCE)][:BOILS_AT_ONCE]:
            blast(run, Blast.BOIL, enemy.x, enemy.y, BOIL_RADIUS, boons.boil)


def cheat_death(run: HordeState) -> None:
    count = run.count
    if not count.hp and run.lives_spent < run.boons.lives:
        run.lives_spent += 1
        count.hp, count.hurt_left = run.powers.max_hp // 2, REBIRTH_MERCY
        run.events.append(Revived())
        blast(run, Blast.REBIRTH, count.x, count.y, REBIRTH_RADIUS, REBIRTH_DAMAGE)


def _dash(run: HordeState) -> None:
    boons, count = run.boons, run.count
    if count.dash_left:
        flown = run.powers.dash_length - count.dash_left
        if not flown:
            run.dashed_at = run.ticks
        if boons.razor and flown % RAZOR_EVERY == 0:
            harm(run, around(run, count.x, count.y, RAZOR_RADIUS), boons.razor)
        if boons.mist and flown % MIST_EVERY == 0:
            run.mists.append(Mist(count.x, count.y, MIST_LENGTH))
    elif boons.toll and any(isinstance(event, DashEnded) for event in run.events):
        blast(run, Blast.TOLL, count.x, count.y, TOLL_RADIUS, boons.toll)


def _drift_mists(run: HordeState) -> None:
    for mist in run.mists:
        mist.left = max(0, mist.left - 1)
        if mist.left % PULSE == 0:
            harm(run, around(run, mist.x, mist.y, MIST_RADIUS), run.boons.mist)
    run.mists = [mist for mist in run.mists if mist.left]


def _strike_lightning(run: HordeState) -> None:
    """From the Count to the nearest enemy, and on from each to the nearest not yet struck."""
    path, struck = [(run.count.x, run.count.y)], []
    near = around(run, *path[0], STORM_RANGE)
    for _ in range(min(len(near), round_half_up(run.boons.storm))):
        x, y = path[-1]
        gaps = [length(enemy.x - x, enemy.y - y) for enemy in near]
        struck.append(near.pop(gaps.index(min(gaps))))
        path.append((struck[-1].x, struck[-1].y))
    if struck:
        harm(run, struck, STORM_DAMAGE)
        run.events.append(LightningLeapt(tuple(path)))
