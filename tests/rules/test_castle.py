"""Blood Moon's rooms: their obstacles, their suns and their finales."""

import pytest

from rules.arena import damage, shots
from rules.arena.breeds import Missile
from rules.arena.events import CountHurt, NightSurvived, Phase
from rules.arena.routes import next_stop
from rules.content.blood_moon import load_content
from rules.core import IDLE, InputFrame
from rules.modes import restore_run
from rules.modes.blood_moon import dawn, hazards, waves
from rules.modes.blood_moon.content import Formation, Wave
from rules.modes.blood_moon.events import FinaleBegan, RiteBegan, Scorched, Snared
from rules.modes.blood_moon.kinds import HazardKind
from tests.rules.arrange import RIGHT, horde, light_coffin, place, play, slay, until, what, when

HAZARDS = load_content().tables[HazardKind]
FINALES = {"hall": "inquisitor", "chapel": "abbess", "garden": "huntmaster"}


@pytest.mark.parametrize("room", ["chapel", "garden"])
def test_he_is_steered_round_every_obstacle_from_either_side(room):
    run = horde(room=room)
    for box in run.room.obstacles:
        x, y = box.centre
        ends = (box.left - 30, y), (box.right + 30, y), (x, box.top - 38), (x, box.bottom + 25)
        for start, goal in zip(ends, (ends[1], ends[0], ends[3], ends[2]), strict=True):
            run.count.x, run.count.y = start
            for _ in range(90):
                to_x, to_y = next_stop(run, goal)
                run.step(InputFrame.of(move=((to_x - run.count.x) / 5, (to_y - run.count.y) / 5)))
            assert (run.count.x, run.count.y) == pytest.approx(goal, abs=2)


@pytest.mark.parametrize("room", ["chapel", "garden"])
def test_a_shield_wall_parts_round_the_obstacles_and_closes_again(room):
    run = horde(room=room, safe=True, at=(1000, 600))
    waves.call(run, Wave(Formation.WALL, {"shieldbearer": 11}))
    for _ in range(170):
        play(run, 6)
        inside = [box.holds(man.x, man.y + 7) for man in run.crowd for box in run.room.obstacles]
        assert not any(inside)
    assert min(man.x for man in run.crowd) > 700


@pytest.mark.parametrize(("y", "hurt"), [(310, False), (400, True)])
def test_a_pillar_is_cover_from_a_bolt(y, hurt):
    run = horde(room="chapel", at=(600, y - 9))
    archer = waves.enlist(run, "crossbowman", 400, y)
    shots.throw(run, archer, Missile.BOLT, 5, (600, y))
    run.crowd = []
    assert bool(what(play(run, 60), CountHurt)) == hurt
    assert run.room.clear_run(400, y, 1, 0, 500) == pytest.approx(500 if hurt else 72)


def test_the_chapels_sun_is_a_disc_that_grows_as_it_wanders():
    run = horde(room="chapel", at=(900, 400))
    assert dawn.disc(run) is None
    run.clock = 2400
    first = dawn.disc(run)
    until(run, Scorched)
    later = dawn.disc(run)
    assert (first.x, first.y, first.radius, dawn.sunbeams(run)) == (640, 250, 60, [])
    assert later.radius > 180
    assert later.holds(900, 409)


@pytest.mark.parametrize(("y", "burnt"), [(400, True), (303, False)])
def test_the_gardens_sun_comes_over_the_wall_and_a_tomb_gives_shade(y, burnt):
    run = horde(room="garden", at=(440, y))
    run.clock = 2400
    assert not what(play(run, 400), Scorched)
    assert bool(what(play(run, 300), Scorched)) == burnt


def test_a_lamplighter_leaves_oil_that_warns_and_then_burns_for_a_while():
    run = horde()
    slay(run, waves.enlist(run, "lamplighter", run.count.x + 30, run.count.y))
    assert not what(play(run, 45), CountHurt)
    assert [event.cause for event in what(play(run, 300), CountHurt)] == ["oil"] * 6
    assert run.hazards == []


def test_a_snare_holds_him_until_he_dashes():
    run = horde()
    hazards.lay(run, HAZARDS["snare"], run.count.x, run.count.y)
    until(run, Snared)
    play(run, 30, RIGHT)
    assert run.count.x == 640
    run.step(InputFrame.of(move=(1, 0), dash=True))
    assert (run.count.x > 640, run.snared_left, run.hazards) == (True, 0, [])


@pytest.mark.parametrize(("dx", "hurt"), [(50, False), (170, True), (280, False)])
def test_a_peal_hurts_only_in_its_ring(dx, hurt):
    run = horde()
    hazards.lay(run, HAZARDS["peal"], run.count.x + dx, run.count.y, inner=115)
    assert bool(what(play(run, 90), CountHurt)) == hurt


@pytest.mark.parametrize(("room", "breed"), FINALES.items())
def test_each_room_has_its_finale_and_no_build_ends_it_within_40_seconds(room, breed):
    run = horde(room=room, night=10, safe=True)
    run.blood, rites = run.quota, set()
    assert until(run, FinaleBegan).breed == breed
    began = run.clock
    while run.phase is Phase.BOSS_FIGHT:
        rites |= {(run.rites.stage, e.rite) for e in run.step(IDLE) if isinstance(e, RiteBegan)}
        damage.harm(run, [each for each in run.everyone() if each.released], 10**6)
        if run.clock == 1700:
            assert restore_run(run.snapshot()).digest() == run.digest()
    assert run.phase is Phase.WON
    assert 40 <= (run.clock - began) / 60 < 50
    assert all(sum(each == stage for each, _ in rites) >= stage for stage in (1, 2, 3))


def test_the_limit_takes_nothing_from_an_ultimate_or_from_a_build_that_needs_45_seconds():
    run = horde(safe=True)
    boss, dealt = place(run, "huntmaster", 200), 0
    for blow in (boss.max_hp * 15 // 100, *[boss.max_hp * 85 // 4500] * 44):
        damage.harm(run, [boss], blow)
        dealt += blow
        play(run, 60 if dealt > blow else 1)
        run.crowd, run.queue, run.clock = [], [], 0
        assert boss.hp == boss.max_hp - dealt


@pytest.mark.parametrize(("edition", "left", "ticks"), [(2, 181, 25), (2, 180, 1), (1, 900, 1)])
def test_he_must_stay_a_moment_on_the_coffin_unless_sunrise_is_near(edition, left, ticks):
    run = horde(edition=edition, safe=True)
    light_coffin(run)
    run.count.x, run.count.y = run.room.coffin.centre
    run.clock = run.plan.length - left - ticks + 1
    assert when(play(run, ticks), NightSurvived) == [ticks - 1]


def test_a_dash_across_the_lit_coffin_does_not_end_the_night():
    run = horde(safe=True)
    light_coffin(run)
    for way in (1, -1, 1):
        run.count.x, run.count.y = run.room.coffin.centre[0], run.room.coffin.centre[1] - 110 * way
        run.count.dash_cooldown_left, crossed = 0, False
        for _ in range(25):
            run.step(InputFrame.of(move=(0, way), dash=True))
            crossed = crossed or run.bedding > 0
        assert (crossed, run.bedding, run.phase) == (True, 0, Phase.RETURN)


def test_the_abbess_cannot_be_hurt_while_a_chorister_lives():
    run = horde(room="chapel", safe=True)
    abbess, singer = place(run, "abbess", 200), waves.enlist(run, "chorister", 100, 400)
    for shielded in (True, False):
        play(run, 60)
        damage.harm(run, [abbess], 10)
        assert (run.finale_shielded, abbess.hp == abbess.max_hp) == (shielded, shielded)
        slay(run, singer)


def test_the_first_night_is_never_empty_however_fast_he_kills():
    run, empty, longest = horde(waves=True, safe=True), 0, 0
    while run.clock < run.plan.length - run.tuning.waves.quiet_end:
        run.step(IDLE)
        if run.clock % 120 == 0:
            damage.harm(run, run.crowd, 100)
        empty = 0 if run.crowd else empty + 1
        longest = max(longest, empty)
    assert longest <= 100
