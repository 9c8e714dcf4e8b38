import math
from itertools import product

import pytest

from rules.arena import timeline
from rules.arena.events import (
    BloodDrawn,
    BloodDrunk,
    EnemyKilled,
    NightSurvived,
    UltimateCast,
    UltimateFlashed,
    UltimateStruck,
    Vessel,
    WrathFilled,
)
from rules.core import InputFrame
from tests.rules.arrange import (
    BITE_RIGHT,
    hunting,
    light_coffin,
    place,
    play,
    pour,
    slay,
    step_into_coffin,
    what,
    when,
)

ULTIMATE = InputFrame(ultimate=True)


def test_a_hunter_drops_three_to_five_within_14_to_38_pixels():
    drops = set()
    for seed in range(20):
        run = hunting(seed)
        place(run, "pilgrim", 150, hp=1)
        play(run, 14, BITE_RIGHT)
        drops.add(len(run.bloodlets))
        assert all(14 <= math.dist((each.x, each.y), (790, 410)) <= 38 for each in run.bloodlets)
    assert drops == {3, 4, 5}


def test_blood_within_74_counts_only_when_it_reaches_the_bar():
    run = hunting()
    pour(run, 1, dx=74)
    pour(run, 1, dx=74.1)
    log = play(run, 60)
    assert (when(log, BloodDrawn), when(log, BloodDrunk)) == ([0], [25])
    assert (run.blood, len(run.bloodlets)) == (1, 1)


def test_overflow_goes_to_health_then_wrath_and_none_is_lost_between():
    run = hunting()
    run.blood, run.count.hp, run.count.wrath = 48, 97, 98.5
    pour(run, 9)
    log = play(run, 26)
    vessels = [Vessel.METER] * 2 + [Vessel.HEALTH] * 3 + [Vessel.WRATH] * 3 + [Vessel.SPILT]
    assert [event.vessel for event in what(log, BloodDrunk)] == vessels
    assert (run.blood, run.count.hp, run.count.wrath, run.tally.blood_drunk) == (50, 100, 100, 9)
    assert len(what(log, WrathFilled)) == 1


@pytest.mark.parametrize(
    ("hp", "wrath", "wakes_with"),
    [(100, 0, (100, 25)), (71, 3, (100, 13.5)), (20, 7.5, (70, 7.5)), (100, 90, (100, 100))],
)
def test_he_wakes_with_what_the_transfer_showed(hp, wrath, wakes_with):
    run = hunting()
    run.count.hp, run.count.wrath = hp, wrath
    (slept,) = what(step_into_coffin(run), NightSurvived)
    shown = [timeline.transfer_shown(slept.transfer, tick) for tick in range(timeline.SLEEP)]
    assert (shown[0], shown[-1]) == ((50, hp, wrath), (0, *wakes_with))
    assert all(bar[2] == wrath for bar in shown if bar[1] < wakes_with[0])
    play(run, timeline.SLEEP + timeline.RISE)
    assert (run.count.hp, run.count.wrath) == wakes_with


def test_blood_in_flight_counts_at_the_coffin_and_loose_blood_is_left():
    run = hunting()
    light_coffin(run)
    pour(run, 3)
    pour(run, 4, dx=300)
    play(run, 2)
    step_into_coffin(run)
    assert (run.tally.blood_drunk, run.tally.blood_left_behind) == (3, 4)


def test_blood_spilt_in_a_corner_or_a_doorway_can_all_be_reached():
    run = hunting()
    for x, y in product((91, 1189), (209, 575)):
        slay(run, place(run, "pilgrim_captain", 0, x=x, y=y))
    for door in run.room.doors:
        slay(run, place(run, "priest", 0, x=door.appear[0], y=door.appear[1]))
    play(run, 20)
    assert len(run.bloodlets) == 4 * 25 + 3 * 30
    for each in run.bloodlets:
        assert 74 <= round(each.x, 6) <= 1206
        assert 210 <= round(each.y, 6) <= 610
        assert math.dist((each.x, each.y), run.room.floor.confine(each.x, each.y, 34.5, 14)) < 74


def test_the_ultimate_needs_full_wrath():
    run = hunting()
    run.count.wrath = 99.5
    assert (play(run, 5, ULTIMATE), run.count.wrath) == ([], 99.5)


def test_the_ultimate_kills_everyone_with_the_usual_drops_and_tallies():
    run = hunting()
    run.count.wrath = 100
    place(run, "priest", 400)
    place(run, "garlic_captain", -400)
    place(run, "huntress", 0, x=46, y=383, door=0, weapon="torch")
    log = play(run, 40, ULTIMATE)
    beats = [when(log, kind) for kind in (UltimateCast, UltimateFlashed, UltimateStruck)]
    assert beats == [[0], [30], [38]]
    assert [kill.streak for kill in what(log, EnemyKilled)] == [1, 2, 3]
    assert run.tally.kills == {"priest": 1, "garlic_captain": 1, "torch": 1}
    assert 58 <= len(run.bloodlets) <= 60
    assert (run.enemies, run.count.wrath) == ([], 0)


def test_the_ultimate_gives_no_protection_and_cannot_be_cast_while_it_runs():
    run = hunting()
    run.count.wrath = 100
    place(run, "pilgrim", 0)
    run.step(ULTIMATE)
    run.count.wrath = 100
    assert when(play(run, 200, ULTIMATE), UltimateCast) == [156]
    assert run.count.hp < 100
