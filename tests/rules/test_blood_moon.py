import math
from datetime import date
from itertools import pairwise

import pytest

from rules.arena import blood
from rules.arena.events import CountHurt, Outcome, Phase, RunEnded
from rules.content.blood_moon import load_content
from rules.core import IDLE, InputFrame
from rules.modes import daily_seed, new_run, restore_run
from rules.modes.blood_moon import dawn, waves
from rules.modes.blood_moon.content import Formation, Wave
from rules.modes.blood_moon.events import (
    BatsSummoned,
    BellRung,
    BossRaged,
    CrossbowsAimed,
    CrossbowsFired,
    GiftsOffered,
    RelicDropped,
    RelicTaken,
    Revived,
    Scorched,
    ShieldBlocked,
    SunbeamsCame,
)
from rules.modes.blood_moon.relics import School
from rules.modes.blood_moon.run import GO_ON, RETIRE
from rules.runs.session import Session
from tests.rules.arrange import (
    BITE_RIGHT,
    RIGHT,
    horde,
    hunting,
    place,
    play,
    pour,
    slay,
    step_into_coffin,
    take,
    until,
    what,
    when,
)

SUMMON_RIGHT = InputFrame.of(aim=(1, 0), summon=True)


def stand_on(run, gift, ticks):
    run.count.x, run.count.y = gift.x, gift.y
    return play(run, ticks)


def send(run, formation, breed, count):
    waves.call(run, Wave(formation, {breed: count}))


# The horde


@pytest.mark.parametrize(("night", "fewest"), [(1, 36), (10, 300)])
def test_dozens_come_on_the_first_night_and_hundreds_on_the_last(night, fewest):
    run = horde(night=night, waves=True, safe=True)
    play(run, 240)
    assert fewest <= len(run.crowd) <= run.plan.alive_cap


def test_a_crowd_of_300_keeps_apart_stays_in_the_hall_and_goes_round_the_coffin():
    run = horde(night=10, safe=True, at=(420, 430))
    send(run, Formation.FLOOD, "villager", 300)
    play(run, 900)
    spots = [(hunter.x, hunter.y) for hunter in run.crowd]
    gaps = sorted(min(math.dist(a, b) for b in spots if b is not a) for a in spots)
    assert gaps[len(gaps) // 2] > 20  # Two bodies' radii.
    assert all(run.room.floor.grown(-9.99).holds(x, y + 7) for x, y in spots)
    assert not any(run.room.coffin.holds(x, y + 7) for x, y in spots)


def test_no_wave_pours_from_the_door_beside_the_middle_gift():
    run = horde(waves=True, at=(640, 515))
    play(run, 45)
    assert {hunter.door for hunter in run.crowd} == {0, 1}


def test_the_coffin_is_no_refuge():
    run = horde(at=(150, 430))
    waves.enlist(run, "villager", 150, 300)
    assert until(run, CountHurt, limit=200).damage == 5


def test_a_full_hall_builds_no_debt_of_hunters():
    run = horde(night=40, waves=True, safe=True)
    for _ in range(20):
        send(run, Formation.FLOOD, "villager", 200)
    play(run, 420)
    assert len(run.crowd) == 600
    assert len(run.queue) < 1000  # Of the 4,000 who were sent.


@pytest.mark.parametrize(("edition", "stagger"), [(1, 0), (2, 24)])
def test_a_shield_wall_marches_in_its_ranks_with_no_gap_to_slip_through(edition, stagger):
    run = horde(safe=True, edition=edition)
    send(run, Formation.WALL, "shieldbearer", 8)
    play(run, 330)
    men = sorted(run.crowd, key=lambda man: man.y)
    assert [round((man.x - men[0].x) * man.aim_x) for man in men] == [0, stagger] * 4
    slimmest = min(vampire.powers.radius for vampire in run.content.vampires.values())
    for one, next_one in pairwise(men):
        assert math.dist((one.x, one.y), (next_one.x, next_one.y)) < 2 * slimmest


def test_a_shield_stops_a_bite_from_the_front_but_not_from_behind():
    run = horde(safe=True)
    send(run, Formation.WALL, "shieldbearer", 8)
    play(run, 330)
    man = run.crowd[0]
    run.count.x, run.count.y = man.x + 80 * man.aim_x, man.y
    assert what(play(run, 1, InputFrame(strike_nearest=True)), ShieldBlocked)
    assert man.hp == man.max_hp
    play(run, 30)
    run.count.x = man.x - 80 * man.aim_x
    run.step(InputFrame(strike_nearest=True))
    assert man.hp == man.max_hp - 25


@pytest.mark.parametrize(("aside", "hurt"), [(0, True), (42, False)])
def test_crossbows_show_parallel_lanes_and_a_gap_between_them_is_safe(aside, hurt):
    run = horde(at=(500, 400))
    send(run, Formation.LINE, "crossbowman", 5)
    play(run, 230)
    run.count.y = sorted(man.y for man in run.crowd)[2] - 9
    assert until(run, CrossbowsAimed).count == 5
    assert {(round(lane.aim_x), round(lane.aim_y, 6)) for lane in run.lanes} == {(-1, 0)}
    run.count.y += aside
    log = play(run, 170)
    assert when(log, CrossbowsFired) == [65]
    assert (bool(what(log, CountHurt)), run.lanes) == (hurt, [])


def test_a_bell_hurries_those_who_hear_it_and_its_ringer_hangs_back():
    run = horde(safe=True, at=(300, 410))
    send(run, Formation.STREAM, "bellringer", 1)
    bell = until(run, BellRung)
    rung_at = run.ticks
    play(run, 200)
    (ringer,) = run.crowd
    places = ringer.x + 100, run.room.floor.right  # As far off as the room allows.
    near, far = (waves.enlist(run, "brute", x, ringer.y) for x in places)
    until(run, BellRung)
    assert (bell.radius, run.ticks - rung_at) == (230, 276)
    assert near.rallied_until > run.ticks > far.rallied_until
    assert ringer.gap > 240


# Gifts


def test_three_gifts_wait_and_the_clock_starts_when_one_is_taken_in_edition_1():
    run = new_run("blood-moon", 1, edition=1)
    offered = until(run, GiftsOffered).relics
    play(run, 600)
    assert (len(set(offered)), run.phase, run.clock, run.crowd) == (3, Phase.GIFTS, 0, [])
    (taken,) = what(stand_on(run, run.gifts[2], 30), RelicTaken)
    assert (taken.relic, run.gifts, run.phase) == (offered[2], [], Phase.HUNT)


def test_neither_mashing_nor_a_held_key_takes_a_gift():
    for move in ((0, 1), (1, 0.3), (-1, 0.3)):
        run = hunting(mode="blood-moon")
        play(run, 200, InputFrame.of(move=move, strike=True, ultimate=True, summon=True))
        assert (run.relics, len(run.gifts)) == ([], 3)


def test_gifts_queue_and_the_next_is_not_taken_by_standing_still():
    run = hunting(mode="blood-moon", night=3)
    run.step(IDLE)
    stand_on(run, run.gifts[0], 300)
    assert (len(run.relics), len(run.gifts), run.gifts_due) == (1, 3, 1)


def test_quitting_and_resuming_offers_the_same_gifts():
    run = new_run("blood-moon", 9)
    assert until(restore_run(run.snapshot()), GiftsOffered) == until(run, GiftsOffered)


def test_holding_every_relic_does_not_lock_the_night():
    run = new_run("blood-moon", 1)
    run.relics = [relic for relic in run.content.relics.values() for _ in range(relic.ranks)]
    play(run, 115)
    take(run, run.portents[0])
    assert run.phase is Phase.HUNT


def test_a_boss_drops_a_relic_which_is_his_even_if_he_leaves_it():
    run = horde()
    place(run, "pilgrim_captain", 100, hp=1)
    (dropped,) = what(play(run, 2, BITE_RIGHT), RelicDropped)
    step_into_coffin(run)
    assert [relic.key for relic in run.relics] == [dropped.relic]


def skirmish(*relics):
    """What comes of one fixed fight, at dawn, with a little of everything in it."""
    run = horde(*relics, night=4, at=(560, 330), edition=1)
    run.clock, run.count.hp, run.count.wrath = 3000, 30, 60
    place(run, "pilgrim_captain", 90)
    for index in range(40):
        waves.enlist(run, "villager", 600 + 30 * (index % 8), 250 + 30 * (index // 8))
    for tick in range(240):
        move = (0.5, 0) if tick % 120 < 60 else (-0.5, 0)
        run.count.hp = 1 if tick == 200 else run.count.hp
        run.step(InputFrame.of(move=move, aim=(1, 0), strike=True, dash=tick > 30, summon=True))
    wounds = sum(enemy.hp for enemy in run.everyone())
    return wounds, run.count, run.blood, run.tally, run.phase, run.powers.max_hp, run.mending


def test_every_first_relic_changes_how_a_fight_goes():
    plain = skirmish()
    first = load_content(1).relics
    assert [key for key in first if skirmish(key) == plain] == []
    assert all(sum(relic.school is school for relic in first.values()) >= 6 for school in School)


def test_the_spare_coffin_saves_him_once():
    run = horde("spare_coffin")
    for revivals in (1, 0):
        run.count.hp, run.count.hurt_left = 1, 0
        waves.enlist(run, "brute", run.count.x, run.count.y)
        assert len(what(play(run, 12), Revived)) == revivals
    assert run.outcome is Outcome.KILLED


# Bats


def test_bats_cost_25_wrath_and_draw_the_hunters_off_him_until_they_leave():
    run = horde(safe=True)
    brute = waves.enlist(run, "brute", 760, 480)
    brute.hp = brute.max_hp = 10_000
    run.count.wrath = 49
    assert when(play(run, 240, SUMMON_RIGHT), BatsSummoned) == [0]
    assert run.count.wrath == 24
    assert math.dist((brute.x, brute.y), (830, 410)) < 20
    assert brute.hp < 10_000
    play(run, 400)
    assert (run.flocks, brute.gap < 60) == ([], True)


# Blood and dawn


def test_blood_past_the_quota_is_might_and_at_dawn_it_is_worth_double():
    def after_drinking(clock):
        run = horde(at=(1150, 240))
        run.blood, run.clock = run.quota, clock
        pour(run, 50)
        play(run, 30)
        return run.might, run.powers.max_hp, run.powers.strike_damage

    assert after_drinking(0) == (1, 102, 26)
    assert after_drinking(2400) == (2, 104, 27)


def test_loose_blood_is_capped_and_none_is_lost():
    run = horde()
    for _ in range(1000):
        blood.spill(run, waves.enlist(run, "villager", 1000, 300))
    assert (len(run.bloodlets), sum(each.worth for each in run.bloodlets)) == (140, 1000)


def test_sunbeams_come_in_the_last_twenty_seconds_creep_and_burn():
    run = horde(at=(760, 560))
    run.clock = 2390
    assert (dawn.sunbeams(run), when(play(run, 20), SunbeamsCame)) == ([], [10])
    until(run, Scorched)
    assert 2900 < run.clock < 3200
    play(run, 400)
    assert (run.outcome, run.tally.last_wound) == (Outcome.BURNED, "sunbeam")
    assert run.seconds_left > 0


# The arc


def finale(**options):
    run = horde(night=10, safe=True, **options)
    run.blood = run.quota
    while not (run.enemies and run.enemies[0].released):
        run.step(IDLE)
    return run, run.enemies[0]


def test_the_inquisitor_learns_a_rite_with_each_stage_and_telegraphs_them_all():
    (run, boss), seen = finale(), []
    for share, stage in ((1.0, []), (0.6, [2]), (0.3, [3])):
        boss.hp, rites, raged = int(boss.max_hp * share), set(), []
        for _ in range(800):
            raged += [event.stage for _, event in play(run, 1) if type(event) is BossRaged]
            if run.rites.rite and (run.lanes or run.hazards):
                rites.add(run.rites.rite.key)
        assert raged == stage
        seen.append(rites)
    assert seen == [{"crosses"}, {"crosses", "charge"}, {"crosses", "charge", "mirror"}]


def won():
    run, boss = finale()
    boss.least_hp = 0
    slay(run, boss)
    play(run, 6)
    assert (run.outcome, run.nights_survived) == (Outcome.WON, 1)
    assert play(run, run.tuning.victory - 10, GO_ON) == []  # No press can cut the scene short.
    play(run, 600, RIGHT)
    return run


def test_after_the_victory_he_can_retire():
    assert won().step(RETIRE) == [RunEnded(Outcome.WON)]


def test_after_the_victory_he_can_play_on_without_end():
    run = restore_run(won().snapshot())
    run.step(GO_ON)
    until(run, GiftsOffered)
    assert (run.night, run.nights_survived, run.victorious) == (11, 1, True)
    assert run.outcome is Outcome.STOPPED


def test_each_difficulty_sends_more_and_tougher_hunters():
    runs = [horde(waves=True, difficulty=key, edition=1) for key in ("easy", "normal", "hard")]
    for run in runs:
        play(run, 120)
    assert [(len(run.crowd), run.crowd[0].hp) for run in runs] == [(33, 16), (37, 20), (44, 24)]


def test_the_daily_seed_is_the_date():
    assert daily_seed(date(2026, 12, 25)) == 20261225


def test_a_run_stopped_at_the_coffin_continues_to_the_same_digest():
    straight = Session(new_run("blood-moon", 3), bot="homebody", nights=2).play_out()
    first = Session(new_run("blood-moon", 3), bot="homebody", nights=1).play_out()
    second = Session(restore_run(first.snapshot()), bot="homebody", nights=2).play_out()
    assert second.report() == straight.report()
    tally = straight.tally
    assert tally.blood_dropped == tally.blood_drunk + tally.blood_left_behind > 150


def test_staying_out_late_makes_him_stronger():
    early, late = (
        Session(new_run("blood-moon", 3, edition=1), bot=bot, nights=1).play_out()
        for bot in ("homebody", "reveller")
    )
    assert late.might > early.might
