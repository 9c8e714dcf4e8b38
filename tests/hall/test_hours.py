"""The sky's arithmetic, which needs no engine."""

from itertools import pairwise

import pytest

from rules.modes import new_run
from rules.runs.session import Session
from scripts.arena.rooms import hours

SILL = 180
SUN_RADIUS = 18


def test_time_only_runs_forward_and_never_jumps():
    session = Session(new_run("classic", 3), bot="skilled", nights=3)
    times = []
    while not session.finished:
        session.step()
        times.append(2 * (session.run.night - 1) + hours.hour_of(session.run))
    steps = [later - earlier for earlier, later in pairwise(times)]
    assert times[-1] > 4
    assert min(steps) >= 0
    assert max(steps) < 0.02


def test_a_body_is_behind_the_sill_before_it_fades():
    fading = [step / 1000 for step in range(1001) if hours.opacity(step / 1000) < 1]
    assert len(fading) >= 50
    assert all(hours.place(travel)[1] - SUN_RADIUS > SILL for travel in fading)


def test_the_moon_is_absent_by_day_and_the_sun_until_late_in_the_night():
    assert not any(hours.opacity(hours.moon_travel(1 + step / 100)) for step in range(101))
    assert not any(hours.opacity(hours.sun_travel(step / 100)) for step in range(89))
    assert hours.opacity(hours.sun_travel(0.92)) == 1


def test_the_arc_tops_out_in_the_middle_window_and_ends_in_the_right_one():
    assert hours.place(0.5) == (640, 88)
    assert hours.place(hours.sun_travel(2.0)) == pytest.approx((1070, 224))


@pytest.mark.parametrize(
    ("night", "lit", "on_left"),
    [(1, 1, True), (6, 0.75, True), (16, 0, True), (21, 0.25, False), (31, 1, True)],
)
def test_the_moon_wanes_on_the_left_and_waxes_on_the_right(night, lit, on_left):
    assert hours.moon_phase(night) == (pytest.approx(lit), on_left)
