import math
from itertools import product

import pytest

from rules.arena.entities import Action, Telegraph
from rules.arena.events import (
    AimLocked,
    CountHurt,
    EnemyKilled,
    ShotEnded,
    ShotThrown,
    SwingStarted,
    WardSwept,
    WardWarned,
)
from rules.core import IDLE, InputFrame
from tests.rules.arrange import (
    BITE_RIGHT,
    LEFT,
    NEVER,
    hunting,
    place,
    play,
    step_into_coffin,
    until,
    what,
    when,
)


@pytest.mark.parametrize(
    ("breed", "weapon", "reach", "period", "delay", "damage"),
    [
        ("pilgrim", "spike", 64.6, 43, 14, 5),
        ("huntress", "pitchfork", 98.6, 63, 23, 5),
        ("pilgrim", "torch", 78.2, 54, 19, 5),
        ("pilgrim_captain", "spike", 90.8, 43, 14, 10),
        ("pilgrim_captain", "pitchfork", 138.7, 63, 23, 10),
        ("pilgrim_captain", "torch", 110.0, 54, 19, 10),
        ("priest", "stake", 87.1, 54, 20, 10),
    ],
)
def test_blows_land_though_enemies_stop_short(breed, weapon, reach, period, delay, damage):
    run = hunting()
    enemy = place(run, breed, 200, weapon=weapon)
    until(run, SwingStarted)
    assert reach - 2 < enemy.x - run.count.x <= reach
    log = play(run, period)
    assert when(log, SwingStarted) == [period - 1]
    assert (when(log, CountHurt), what(log, CountHurt)[0].cause) == ([delay - 1], weapon)
    assert run.count.hp == 100 - damage


@pytest.mark.parametrize(("moved_to", "hp"), [(-130, 95), (-136, 100), (130, 95)])
def test_a_blow_carries_135_percent_of_the_range_in_any_direction(moved_to, hp):
    run = hunting()
    hunter = place(run, "pilgrim", 98, weapon="pitchfork")
    until(run, SwingStarted)
    run.count.x = hunter.x + moved_to
    play(run, 25)
    assert run.count.hp == hp


@pytest.mark.parametrize(
    ("breed", "hp"), [("pilgrim", 100), ("priest", 100), ("pilgrim_captain", 90)]
)
def test_a_bite_cancels_any_blow_but_a_captains(breed, hp):
    run = hunting()
    enemy = place(run, breed, 63, weapon="stake" if breed == "priest" else "pitchfork")
    until(run, SwingStarted)
    assert enemy.telegraph == ((Telegraph.SWING, 0) if hp == 90 else None)
    run.step(BITE_RIGHT)
    play(run, 25)
    assert run.count.hp == hp


@pytest.mark.parametrize(("start", "end"), [(150, 241), (300, 300), (500, 420)])
def test_a_thrower_keeps_between_240_and_420(start, end):
    run = hunting()
    farmer = place(run, "farmer", start, rest_left=NEVER)
    play(run, 120)
    assert farmer.x - run.count.x == pytest.approx(end, abs=1.3)


@pytest.mark.parametrize(
    ("breed", "throws"),
    [("farmer", [15]), ("garlic_captain", [15, 26]), ("huntress_captain", [15, 22, 29])],
)
def test_throwers_lock_for_260_ms_and_then_throw_their_volley(breed, throws):
    run = hunting()
    place(run, breed, 400)
    until(run, AimLocked)
    log = play(run, 130)
    assert when(log, ShotThrown) == throws
    assert {hurt.damage for hurt in what(log, CountHurt)} == {5}


def test_crosses_leave_the_thrower_in_a_fan():
    run = hunting()
    captain = place(run, "huntress_captain", -400)
    until(run, ShotThrown)
    assert math.dist((run.shots[0].x, run.shots[0].y), (captain.x, captain.y)) < 10
    play(run, 15)
    angles = [math.atan2(shot.step_y, shot.step_x) for shot in run.shots]
    assert angles == pytest.approx([-0.22, 0, 0.22])


def test_stepping_off_the_mark_dodges_a_bulb():
    run = hunting()
    place(run, "farmer", 300)
    mark = until(run, AimLocked)
    burst = until(run, ShotEnded, InputFrame.of(move=(0, 1)))
    assert (burst.x, burst.y, burst.hit) == (pytest.approx(mark.x), pytest.approx(mark.y), False)


def test_a_thrower_who_cannot_hold_his_aim_gives_up_after_4500_ms():
    run = hunting()
    farmer = place(run, "farmer", 300)
    run.step(IDLE)
    for tick in range(270):
        assert farmer.crosshair
        run.count.x = 300 if tick % 20 < 10 else 700
        run.step(IDLE)
    assert farmer.crosshair is None


@pytest.mark.parametrize(("breed", "keeps_aim"), [("farmer", False), ("garlic_captain", True)])
def test_a_bite_spoils_a_farmers_aim_but_not_a_captains(breed, keeps_aim):
    run = hunting()
    thrower = place(run, breed, 150)
    play(run, 10)
    run.step(BITE_RIGHT)
    assert bool(thrower.crosshair) == keeps_aim
    assert bool(when(play(run, 90), ShotThrown)) == keeps_aim


def test_no_shot_hurts_after_the_night_has_ended():
    run = hunting(at=(240, 430))
    place(run, "garlic_captain", 300)
    until(run, ShotThrown)
    log = step_into_coffin(run) + play(run, 450)
    assert (run.shots, what(log, CountHurt), run.count.hp) == ([], [], 100)


def test_the_ward_warns_for_700_ms_then_hurts_once_as_its_edge_arrives():
    run = hunting()
    priest = place(run, "priest", 219, ward_left=0)
    log = play(run, 81)
    assert (when(log, WardWarned), when(log, WardSwept)) == ([0], [42])
    assert when(log, CountHurt) == [42 + 19]  # 250 * (1 - (1 - 19/37)^3) = 221.
    assert (run.count.hp, priest.action) == (90, Action.WALKING)


def test_the_next_ward_comes_5400_ms_after_the_last_ends():
    run = hunting()
    place(run, "priest", 400, ward_left=0)
    assert when(play(run, 420), WardWarned) == [0, 42 + 37 + 324]


def test_a_ward_is_spent_on_an_invulnerable_count_and_misses_a_distant_one():
    for distance, mercy in ((150, 55), (251, 0)):
        run = hunting()
        place(run, "priest", distance, ward_left=0)
        run.count.dash_mercy_left = mercy
        assert when(play(run, 80), CountHurt) == []


def test_a_bite_shoves_a_warding_priest_but_does_not_stop_him():
    run = hunting()
    priest = place(run, "priest", 150, ward_left=0)
    play(run, 5)
    run.step(BITE_RIGHT)
    assert until(run, WardSwept).x == priest.x == pytest.approx(790 + 18.2)


@pytest.mark.parametrize("breed", ["priest", "pilgrim_captain", "huntress_captain"])
def test_killing_a_boss_in_mid_telegraph_leaves_nothing_of_his_attack(breed):
    run = hunting()
    boss = place(run, breed, 85, hp=25, ward_left=0)
    while not boss.telegraph:
        run.step(IDLE)
    log = play(run, 1, BITE_RIGHT) + play(run, 200, LEFT)
    assert len(what(log, EnemyKilled)) == 1
    assert (run.enemies, run.shots, run.count.hp) == ([], [], 100)


ROUND_THE_COFFIN = [(98.5, 260), (150, 300), (300, 430), (150, 560), (98.5, 565), (230, 480)]


@pytest.mark.parametrize("breed", ["pilgrim", "pilgrim_captain", "priest"])
def test_no_enemy_sticks_on_the_coffin(breed):
    on_and_beside = [(150, 430), (98.5, 430), (120, 380)]
    for start, hiding in product(ROUND_THE_COFFIN, ROUND_THE_COFFIN + on_and_beside):
        run = hunting(at=hiding)
        weapon = "stake" if breed == "priest" else "spike"
        place(run, breed, 0, x=start[0], y=start[1], weapon=weapon, ward_left=NEVER)
        seconds = 12 if hiding in on_and_beside else 7
        assert until(run, CountHurt, limit=seconds * 60).damage >= 5


@pytest.mark.parametrize(("y", "over_the_top"), [(400, True), (440, False)])
def test_an_enemy_goes_round_the_nearer_end_and_never_through(y, over_the_top):
    run = hunting(at=(300, 430))
    hunter = place(run, "pilgrim", 0, x=85, y=y, weapon="spike")
    path = []
    while run.count.hp == 100:
        run.step(IDLE)
        path.append((hunter.x, hunter.y + 13))
    assert not any(run.room.coffin.touches(*at, 19.1) for at in path)
    assert {y < 430 for x, y in path if 106 < x < 194} == {over_the_top}


def test_after_five_seconds_of_leaning_on_it_an_enemy_walks_through():
    run = hunting(at=(150, 440))
    hunter = place(run, "pilgrim", 0, x=150, y=334.6, weapon="spike", went_round=True)
    play(run, 299)
    assert hunter.y == pytest.approx(366.75 - 19.2 - 13)
    play(run, 30)
    assert hunter.y > 366.75
