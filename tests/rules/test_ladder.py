"""Blood Moon's ladder and locks: each rung does what it says, and what is locked stays away."""

from dataclasses import replace

import pytest

from rules.arena.events import EnemyAppeared, Phase
from rules.content.blood_moon import LIBRARY, build, load_content
from rules.core import IDLE, ContentError, DataError
from rules.core.tables import Library
from rules.modes import restore_run
from rules.modes.blood_moon import dusk, gifts, pool, sheet, waves
from rules.modes.blood_moon.content import Formation
from rules.modes.blood_moon.entry import MODE
from rules.modes.blood_moon.events import Scorched
from rules.modes.blood_moon.relics import School
from rules.modes.blood_moon.tuning import Service
from rules.runs.cli import main
from rules.runs.options import Options
from rules.runs.progression import behind
from rules.runs.session import Session
from tests.rules.arrange import NEVER, play, slay, step_into_coffin, take, until, what

CONTENT = load_content()
SHUT = tuple(CONTENT.locks)
LOCKED_RELICS = behind(CONTENT.locks, SHUT, "relics")


def at_dusk(seed=1, **options):
    run = MODE.start(Options(seed, **options))
    while run.phase is Phase.RISE:
        run.step(IDLE)
    return run


def with_and_without(rung, **options):
    """A run at the ascension that brings the rung, and one at the ascension below."""
    number = [row.key for row in CONTENT.ladder].index(rung) + 1
    return at_dusk(ascension=number, **options), at_dusk(ascension=number - 1, **options)


def begin_night(run):
    run.gifts, run.gifts_due, run.altars, run.waves = [], 0, [], {}
    run.enter(Phase.HUNT)


def choose_omen(run, key):
    run.gifts, run.gifts_due = [], 0
    run.step(IDLE)
    run.portents[0].omen = run.content.omens[key]
    take(run, run.portents[0])


def sleep(run):
    step_into_coffin(run)
    while run.phase is not Phase.GIFTS:
        run.step(IDLE)


def test_there_are_ten_rungs_in_edition_two_and_none_before():
    assert (len(MODE.ladder()), MODE.ladder(1), MODE.locks(1)) == (10, (), {})
    with pytest.raises(DataError, match="goes up to 0"):
        MODE.start(Options(edition=1, ascension=1))


def test_hue_and_cry_sends_a_bell_ringer_for_every_other_wave_of_the_first_night():
    def count(run, breed):
        return sum(breed in w.members and not w.below for ws in run.waves.values() for w in ws)

    hard, plain = with_and_without("hue_and_cry")
    assert (count(hard, "bellringer"), count(plain, "bellringer")) == (
        count(hard, "villager") / 2,
        0,
    )


def test_a_shallow_grave_heals_as_much_less_as_it_says():
    healed = []
    for run in with_and_without("shallow_grave"):
        begin_night(run)
        run.count.hp = 10
        sleep(run)
        healed.append(run.count.hp - 10)
        text = CONTENT.ladder[run.ascension].text
    assert f"{round(100 - 100 * healed[0] / healed[1])}% less" in text


@pytest.mark.parametrize("night", [2, 10])
def test_the_dawn_patrol_is_one_ring_of_zealots_as_dawn_breaks(night):
    hard, plain = with_and_without("dawn_patrol", night=night)
    added = [
        (tick, wave.formation, list(wave.members))
        for tick, each in hard.waves.items()
        for wave in each
        if wave not in plain.waves.get(tick, ())
    ]
    assert added == [(hard.plan.length - hard.dawn_length, Formation.RING, ["zealot"])]
    for run, comes in ((hard, False), (plain, True)):
        assert any("almoner" in w.members for each in run.waves.values() for w in each) == comes


def test_high_summer_burns_as_much_sooner_as_it_says():
    burns = []
    for run in with_and_without("high_summer", room="garden"):
        begin_night(run)
        run.clock, run.count.x, run.count.y = run.plan.length - 400, 100, 420
        burns.append(len(what(play(run, 126), Scorched)))
        share = -CONTENT.ladder[run.ascension].stats.get("shade", 0)
    assert 1 - burns[1] / burns[0] == pytest.approx(share, abs=0.01) and share > 0


def test_martyrs_leave_fire_where_they_fell():
    fires = []
    for run in with_and_without("martyrs"):
        begin_night(run)
        run.count.dash_mercy_left, spots = NEVER, set()
        for _ in range(300):
            slay(run, waves.enlist(run, "villager", 1000, 300))
            run.step(IDLE)
            spots |= {(each.x, each.y) for each in run.hazards if each.look == "oil"}
        fires.append(spots)
    assert fires == [{(1000, 300)}, set()]


def test_slim_pickings_shortens_every_offer():
    hard, plain = with_and_without("slim_pickings")
    assert (len(hard.gifts), len(plain.gifts)) == (2, 3)
    gifts.reroll(hard)
    gifts.banish(hard, hard.gifts[0])
    assert len(hard.gifts) == 2


def test_the_honour_guard_comes_only_with_a_finale_and_must_fall_too():
    hard, plain = with_and_without("honour_guard", night=9)
    assert hard.lineup() == plain.lineup()
    hard, plain = with_and_without("honour_guard", night=10)
    assert hard.lineup() == [*plain.lineup(), "priest"]
    begin_night(hard)
    hard.blood, hard.count.dash_mercy_left = hard.quota, NEVER
    until(hard, EnemyAppeared)
    for left in (["priest"], []):
        play(hard, 1)
        hard.enemies[0].least_hp = 0
        slay(hard, hard.enemies[0])
        play(hard, 1)
        assert (list(hard.living_bosses), hard.victorious) == (left, not left)


def test_the_evil_eye_marks_where_he_stands_as_often_as_it_says():
    hard, plain = with_and_without("evil_eye")
    for run, marks in ((hard, 2), (plain, 0)):
        begin_night(run)
        period = CONTENT.ladder[hard.ascension - 1].effects[0].every
        laid = []
        for _ in range(2 * period):
            run.step(IDLE)
            laid += [(h.x, h.y) for h in run.hazards if h.left == h.warning - 1]
        assert laid == [(run.count.x, run.count.y)] * marks
    assert f"Every {period // 60} s" in hard.rungs[-1].text


def test_under_simony_an_altar_is_gone_once_used_and_is_back_at_the_next_dusk():
    def sold(run):
        return {altar.service: altar for altar in run.altars}

    hard, plain = with_and_without("simony")
    for run in (hard, plain):
        run.purse = 1000
        take(run, sold(run)[Service.REROLL])
    assert set(sold(plain)) - set(sold(hard)) == {Service.REROLL}
    choose_omen(hard, "blood_tide")
    sleep(hard)
    assert dusk.can_use(hard, sold(hard)[Service.REROLL])


def test_long_shadows_keep_an_omen_for_one_more_night_and_pay_once():
    hard, plain = with_and_without("long_shadows")
    for run in (hard, plain):
        choose_omen(run, "blood_tide")
        sleep(run)
        choose_omen(run, "wild_hunt")
    assert hard.difficulty.numbers > plain.difficulty.numbers == 1
    assert hard.powers == plain.powers
    sleep(hard)
    choose_omen(hard, "thin_blood")
    assert hard.difficulty.numbers == 1
    assert any("hound" in wave.members for each in hard.waves.values() for wave in each)


def test_an_omen_that_is_never_offered_on_the_last_night_does_not_linger_into_it():
    run = at_dusk(ascension=10, night=9)
    choose_omen(run, "tithe")
    sleep(run)
    choose_omen(run, "thin_blood")
    assert [omen.key for omen in run.dangers] == ["thin_blood"]


@pytest.mark.parametrize(
    ("file", "old", "new", "said"),
    [
        ("ladder.toml", "{rest}", "70%", "shallow_grave.text: a figure is written"),
        ("ladder.toml", "{rest}", "{rust}", 'shallow_grave.text: .*"rust"'),
        ("ladder.toml", "{rest}", "{rest", "shallow_grave.text: a blank is a name"),
        ("locks.toml", '"nightjar"', '"jar"', 'rookery.holds.relics: .*"jar"'),
        ("waves.toml", '"hue_and_cry"', '"hue"', 'criers.rung: .*"hue"'),
    ],
)
def test_a_bad_row_is_named(file, old, new, said):
    def read(name):
        text = LIBRARY.shipped(name)
        return text.replace(old.encode(), new.encode()) if name == file else text

    with pytest.raises(ContentError, match=f"{file}: {said}"):
        Library("blood_moon", build, read).load()


def test_all_of_edition_one_is_open_and_each_school_keeps_two_evolutions():
    for kind, keys in MODE.listing(1).items():
        assert not behind(CONTENT.locks, SHUT, kind) & set(keys)
    run = at_dusk(locked=SHUT)
    assert not any(LOCKED_RELICS & set(row.parts) for row in run.open_evolutions)
    for school in set(School) - {School.CRYPT}:
        assert sum(row.school is school for row in run.open_evolutions) >= 2


@pytest.mark.parametrize("source", ["reroll", "banish", "drop"])
def test_every_open_relic_comes_up_and_no_locked_one(source):
    run, seen = at_dusk(locked=SHUT), set()
    for _ in range(600):
        seen |= {gift.relic.key for gift in run.gifts}
        if source == "reroll":
            gifts.reroll(run)
        elif source == "drop":
            run.gifts = []
            gifts.drop(run, 600, 400)
        elif run.gifts:
            gifts.banish(run, run.gifts[0])
    assert seen == set(CONTENT.relics) - LOCKED_RELICS


def test_opening_one_lock_adds_just_what_it_holds():
    def offered(locked):
        run = MODE.start(Options(locked=locked))
        return {relic.key for relic in pool.relics(run)}

    others = tuple(key for key in SHUT if key != "rookery")
    assert offered(others) - offered(SHUT) == set(CONTENT.locks["rookery"].holds["relics"])


def test_a_locked_evolution_is_not_hinted():
    drum = CONTENT.relics["heart_drum"]
    assert [row.key for row, _ in sheet.preview(at_dusk(), drum).leads_to] == ["hailstorm"]
    assert sheet.preview(at_dusk(locked=SHUT), drum).leads_to == []


def test_the_daily_hunt_has_nothing_locked_and_a_lock_stops_no_vampire_or_room():
    assert at_dusk(daily=True, locked=SHUT).snapshot() == at_dusk(daily=True).snapshot()
    run = at_dusk(character="stray", room="garden", locked=SHUT)
    assert (run.vampire_key, run.room_key) == ("stray", "garden")


def test_an_ascended_run_with_locks_saves_and_replays_exactly(tmp_path, capsys):
    options = Options(3, ascension=10, locked=SHUT, fast=True)
    session = Session(MODE.start(options), bot="skilled", record=True)
    for _ in range(900):
        session.step()
    run, again = session.run, restore_run(session.run.snapshot())
    session.recording.save(tmp_path / "run.json")
    assert main(["replay", str(tmp_path / "run.json"), "--json"]) == 0
    assert run.digest() in capsys.readouterr().out
    assert (
        MODE.options_of(again) == MODE.settle(options) != MODE.settle(replace(options, locked=()))
    )
    assert play(run, 400) == play(again, 400)
    assert run.report() == again.report() and run.report()["ascension"] == 10


@pytest.mark.parametrize(
    ("edition", "field", "value"),
    [(2, "locked", ["attic"]), (2, "ascension", 11), (1, "ascension", 1)],
)
def test_a_save_with_an_unknown_lock_or_rung_is_refused(edition, field, value):
    snapshot = at_dusk(edition=edition).snapshot()
    snapshot["state"][field] = value
    with pytest.raises(DataError, match=f"state.{field}"):
        restore_run(snapshot)
