import pytest

from rules.arena.events import (
    CoffinRefused,
    CountDied,
    EnemyAppeared,
    LidOpened,
    LidShut,
    NightSurvived,
    Outcome,
    PanicStarted,
    Phase,
    PhaseChanged,
    RunEnded,
    SecondPassed,
)
from rules.content.classic import load_content
from rules.core import IDLE, InputFrame
from rules.modes import new_run
from rules.modes.classic.nights import row_of
from tests.rules.arrange import (
    LEFT,
    hunting,
    light_coffin,
    place,
    play,
    pour,
    slay,
    step_into_coffin,
    until,
    what,
    when,
)


def plan(night):
    return row_of(load_content(), night)


@pytest.mark.parametrize(
    ("column", "values"),
    [
        ("blood_quota", [50, 65, 110, 125, 185, 260]),
        ("spawn_interval_ms", [1250, 1175, 950, 875, 650, 650]),
        ("alive_cap", [18, 20, 26, 28, 36, 46]),
        ("thrower_cap", [0, 1, 4, 5, 5, 5]),
        ("priests", [0, 0, 1, 0, 1, 1]),
        ("captains", [1, 1, 0, 2, 1, 2]),
        ("hunter_drops", [(3, 5), (3.5, 5.5), (5, 7), (5.5, 7.5), (7.5, 9.5), (10, 12)]),
        ("captain_drops", [25, 28, 35, 38, 48, 60]),
        ("priest_drops", [30, 33, 42, 45, 57, 72]),
    ],
)
def test_nights_harden(column, values):
    assert [plan(night)[column] for night in (1, 2, 5, 6, 10, 15)] == values


def test_boss_drops_round_as_floats_do_and_the_moon_takes_thirty_nights():
    assert (plan(14)["captain_drops"], plan(32)["captain_drops"]) == (57, 102)
    assert [plan(night)["moon_lit_fraction"] for night in (1, 6, 16, 31)] == [1, 0.75, 0, 1]


def test_he_rises_in_1900_ms_with_full_health_and_the_clock_waits_for_him():
    run = new_run("classic", 1)
    log = play(run, 114)
    assert [(tick, event.phase) for tick, event in log if isinstance(event, PhaseChanged)] == [
        (0, Phase.RISE),
        (113, Phase.HUNT),
    ]
    assert (run.count.hp, run.count.wrath, run.blood, run.seconds_left) == (100, 0, 0, 60)


@pytest.mark.parametrize(("fast", "seconds"), [(False, 60), (True, 25)])
def test_dawn_burns_him_and_the_clock_never_calls_a_boss(fast, seconds):
    run = hunting(fast=fast)
    log = play(run, seconds * 60 + 200)
    assert [each.seconds_left for each in what(log, SecondPassed)] == [*range(seconds)][::-1]
    assert when(log, PanicStarted) == [(seconds - 10) * 60 - 1]
    assert (when(log, CountDied), when(log, EnemyAppeared)) == ([seconds * 60 - 1], [])
    assert when(log, RunEnded) == [seconds * 60 - 1 + 155]
    assert (run.outcome, run.nights_survived) == (Outcome.BURNED, 0)


def test_death_freezes_the_hall_and_the_debrief_comes_on_a_timer():
    run = hunting(spawns=True)
    run.count.hp = 5
    place(run, "pilgrim", 0)
    walker = place(run, "pilgrim", 400)
    assert until(run, CountDied).outcome is Outcome.KILLED
    frozen_at = walker.x
    assert play(run, 500, LEFT) == [(53, RunEnded(Outcome.KILLED))]
    assert (walker.x, run.count.x, run.ticks) == (frozen_at, 640, 114 + 1 + 54)


def test_dawn_in_mid_dash_finds_a_man():
    run = hunting()
    run.clock = run.night_length - 3
    until(run, CountDied, InputFrame.of(move=(-1, 0), aim=(-1, 0), dash=True))
    assert (run.count.is_bat, run.count.aim_x, run.count.aim_y) == (False, -1, 0)


def test_the_coffin_a_last_blow_and_dawn_on_one_tick_give_one_outcome():
    run = hunting(at=(150, 430))
    run.clock, run.count.hp = run.night_length - 1, 1
    place(run, "pilgrim_captain", 0)
    log = step_into_coffin(run) + play(run, 200)
    assert (len(what(log, NightSurvived)), what(log, CountDied)) == (1, [])


def test_dashing_into_the_lit_coffin_keeps_him_a_bat():
    run = hunting(at=(330, 430))
    light_coffin(run)
    assert until(run, NightSurvived, InputFrame.of(move=(-1, 0), dash=True)).as_bat


def test_the_dark_coffin_says_what_is_missing_every_2500_ms():
    run = hunting(night=10, at=(150, 430))
    run.blood = 100
    log = play(run, 300)
    assert (when(log, CoffinRefused), what(log, CoffinRefused)[0].blood_missing) == ([0, 150], 85)
    run.blood, run.hint_left = run.quota, 3
    came = tuple(event.breed for event in what(play(run, 2), EnemyAppeared))
    assert until(run, CoffinRefused) == CoffinRefused(0, came)  # Both are still walking in.
    assert len(came) == 2


def test_the_coffin_lights_only_when_the_last_boss_dies():
    run = hunting(night=6)
    run.blood = run.quota
    run.step(IDLE)
    for lit in (False, True):
        slay(run, run.enemies[0])
        run.step(IDLE)
        assert run.coffin_lit == lit


def test_each_night_starts_clean_and_the_lid_opens_and_shuts_in_turn():
    run = hunting(spawns=True)
    run.count.hurt_left = 999
    play(run, 400)
    pour(run, 5, dx=300)
    run.count.wrath = 100
    run.step(InputFrame(dash=True, ultimate=True, strike=True))
    log = step_into_coffin(run) + play(run, 300 + 114)
    lid = [type(event) for _, event in log if isinstance(event, LidOpened | LidShut)]
    assert lid == [LidOpened, LidShut] * 2
    assert (run.phase, run.night, run.nights_survived) == (Phase.HUNT, 2, 1)
    assert (run.blood, run.quota, run.seconds_left, run.dash_charge) == (0, 65, 60, 1)
    assert (run.enemies, run.bloodlets, run.living_bosses) == ([], [], ())
    assert (run.coffin_lit, run.ultimate_ticks, run.count.vulnerable) == (False, None, True)
