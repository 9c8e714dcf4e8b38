import math

import pytest

from rules.arena.events import CountHurt, Dashed, DashEnded, EnemyHit, Phase, Struck
from rules.core import IDLE, InputFrame
from rules.modes import new_run
from tests.rules.arrange import BITE_RIGHT, RIGHT, hunting, place, play, what, when


def test_he_walks_300_pixels_a_second_and_stops_at_the_wall():
    run = hunting()
    play(run, 60, RIGHT)
    assert (run.count.x, run.count.y) == (940, 410)
    play(run, 90, InputFrame.of(move=(1, 1)))
    assert (run.count.x, run.count.y) == (1216 - 34.5, 620 - 34.5 - 14)


def test_mashing_dash_cannot_beat_the_cooldown():
    assert when(play(hunting(), 100, InputFrame(dash=True)), Dashed) == [0, 66]


def test_a_dash_follows_the_aim_when_still_and_cannot_be_steered():
    run = hunting()
    run.step(InputFrame.of(aim=(-1, 0), dash=True))
    play(run, 10, InputFrame.of(move=(0, 1), aim=(1, 0)))
    assert (run.count.x, run.count.y) == pytest.approx((640 - 980 * 11 / 60, 410))
    assert (run.count.is_bat, run.count.move_x, run.count.move_y) == (True, -1, 0)
    assert when(play(run, 1), DashEnded) == [0]
    assert (run.count.is_bat, run.count.aim_x, run.count.aim_y) == (False, 1, 0)


def test_a_dash_protects_him_for_280_ms():
    run = hunting(at=(1181.5, 410))
    place(run, "pilgrim", 0, rest_left=999)
    run.step(InputFrame.of(move=(1, 0), dash=True))
    assert when(play(run, 30), CountHurt) == [16]


def test_a_strike_in_mid_dash_lands_and_leaves_him_a_bat():
    run = hunting()
    hunter = place(run, "pilgrim", 150)
    run.step(InputFrame.of(move=(1, 0), dash=True))
    run.step(BITE_RIGHT)
    assert hunter.hp == 20
    assert run.count.is_bat


@pytest.mark.parametrize(
    ("breed", "reach"), [("pilgrim", 166.2), ("pilgrim_captain", 187), ("priest", 180.6)]
)
def test_the_bite_reaches_115_plus_half_the_frame(breed, reach):
    run = hunting()
    near, _far = place(run, breed, reach - 0.1), place(run, breed, reach + 0.1)
    assert [hit.enemy_id for hit in what(play(run, 1, BITE_RIGHT), EnemyHit)] == [near.id]


def test_the_bite_takes_everyone_within_55_degrees():
    run = hunting()
    angles = [math.radians(degrees) for degrees in (-56, -54, 0, 54, 56, 180)]
    ring = [place(run, "pilgrim", 120 * math.cos(each), 120 * math.sin(each)) for each in angles]
    run.step(BITE_RIGHT)
    assert [hunter.hp for hunter in ring] == [45, 20, 20, 20, 45, 45]


@pytest.mark.parametrize(("second_press", "strikes"), [(13, [0]), (14, [0, 21]), (25, [0, 25])])
def test_only_a_press_in_the_last_120_ms_of_the_cooldown_is_kept(second_press, strikes):
    run = hunting()
    frames = [BITE_RIGHT if tick in (0, second_press) else IDLE for tick in range(60)]
    log = [(tick, event) for tick, frame in enumerate(frames) for event in run.step(frame)]
    assert when(log, Struck) == strikes


def test_the_pose_plays_its_full_400_ms_while_he_moves_and_restarts_on_each_strike():
    run = hunting()
    run.step(BITE_RIGHT)
    play(run, 21, RIGHT)
    assert run.count.strike_pose_left == 3
    run.step(BITE_RIGHT)
    assert run.count.strike_pose_left == 24


@pytest.mark.parametrize(("breed", "pushed"), [("pilgrim", 52), ("pilgrim_captain", 18.2)])
def test_survivors_are_shoved_straight_away(breed, pushed):
    run = hunting()
    enemy = place(run, breed, 150)
    run.step(BITE_RIGHT)
    play(run, 11)
    assert (enemy.x, enemy.y) == pytest.approx((790 + pushed, 410))


def test_a_crowd_hurts_once_every_600_ms_and_never_pushes_him():
    run = hunting()
    for _ in range(5):
        place(run, "pilgrim", 10)
    assert when(play(run, 80), CountHurt) == [0, 36, 72]
    assert (run.count.hp, run.count.x, run.count.y) == (85, 640, 410)


def test_presses_before_control_do_not_fire_and_he_lands_facing_down():
    run = new_run("classic", 1)
    everything = InputFrame(1000, 0, -1000, 0, True, True, True, True, True)
    while run.phase is Phase.RISE:
        run.step(everything)
    assert play(run, 30) == []
    assert (run.count.x, run.count.y, run.count.aim_x, run.count.aim_y) == (640, 410, 0, 1)


def test_the_touch_strike_turns_to_the_nearest_in_reach_while_he_walks_away():
    run = hunting()
    entrant = place(run, "pilgrim", 0, -60, door=2)
    nearest, farther = place(run, "pilgrim", -110), place(run, "pilgrim", 150)
    run.step(InputFrame.of(move=(1, 0), aim=(1, 0), strike_nearest=True))
    run.step(InputFrame.of(move=(1, 0), aim=(1, 0)))
    assert (entrant.hp, nearest.hp, farther.hp) == (45, 20, 45)
    assert run.count.x == 650
    assert -run.count.aim_x > abs(run.count.aim_y)  # He still faces left, toward his victim.


def test_the_touch_strike_keeps_its_aim_when_nobody_is_in_reach():
    run = hunting()
    place(run, "pilgrim", -300)
    (strike,) = what(play(run, 1, InputFrame.of(aim=(0, -1), strike_nearest=True)), Struck)
    assert (strike.aim_x, strike.aim_y, strike.hits) == (0, -1, 0)
