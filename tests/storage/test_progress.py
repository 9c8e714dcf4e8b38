"""Progress, through the store: who earns it, and that it is never lost or counted twice."""

import errno
import json
import os
import shutil
from dataclasses import replace
from pathlib import Path

import pytest

from rules.arena.events import Phase
from rules.core import IDLE, DataError, InputFrame
from rules.modes.blood_moon.run import GO_ON
from rules.progress import Progress, collection, deeds
from rules.progress.deed import MOST_KEYS
from rules.runs.options import Options, RunSummary
from rules.runs.registry import MODES, mode_of
from rules.runs.session import Session
from scripts.services.storage.notice import Trouble
from scripts.services.storage.profile_file import dump_profile, load_profile
from scripts.services.storage.progress import PROGRESS
from scripts.services.storage.replaced import last_replaced
from scripts.services.storage.store import Store
from tests.rules.arrange import light_coffin, slay

FIXTURES = Path(__file__).with_name("fixtures")
DASH = InputFrame.of(move=(1, 0), dash=True)


def begin(store, mode="classic", bot=None, **options):
    session = Session(mode_of(mode).start(Options(seed=7, **options)), bot=bot)
    store.follow(session)
    return session


def resume(store, mode="classic", bot=None):
    session = Session(store.resume(mode), bot=bot)
    store.follow(session)
    return session


def play(session, ticks):
    """As a person does, with the bot's hands."""
    hands = session.mode.bot("skilled")
    for _ in range(ticks):
        session.step(hands(session.run))
    return session


def await_control(session):
    while not session.run.in_control:
        session.step()


def survive(session, nights=1):
    run = session.run
    for _ in range(nights):
        await_control(session)
        light_coffin(run)
        run.clock = run.plan.length - 100
        run.count.x, run.count.y = run.room.coffin.centre
        session.step()
        assert run.phase is Phase.SLEEP
    return session


def win(session):
    run = session.run
    await_control(session)
    run.night, run.nights_survived, run.gifts = 10, 9, []
    run.enter(Phase.HUNT)
    run.blood = run.quota
    while not run.victorious:
        for boss in run.enemies:
            boss.least_hp = 0
            slay(run, boss)
        session.step()
    return session


def earned(store):
    progress = store.progress()
    return {key for key, deed in deeds().items() if progress.has(deed)}


def keys(rows):
    return [row.key for row in rows]


def test_an_empty_profile_has_every_lock_shut_and_writes_nothing(start, folder):
    progress = start().progress()
    for mode in MODES:
        assert progress.locked(mode) == tuple(mode_of(mode).locks())
    assert progress.locked("blood-moon", edition=1) == ()
    assert set(progress.held_back("blood-moon", "rooms")) == {"chapel", "garden"}
    assert (progress.top_ascension("daydream", "country"), folder.exists()) == (0, False)


def test_the_setting_opens_everything_and_earns_nothing(start):
    start().change(open_everything=True)
    store = start()
    store.keep(survive(begin(store)))
    progress = start().progress()
    assert [progress.locked(mode) for mode in MODES] == [(), (), ()]
    assert progress.top_ascension("blood-moon", "stray") == 10
    start().change(open_everything=False)
    assert (earned(start()), len(start().progress().locked("blood-moon"))) == ({"first_night"}, 10)


def test_a_run_tells_what_it_earned_and_what_is_nearest_even_after_continue(start):
    store = start()
    store.keep(survive(begin(store, "blood-moon"), 3))
    store = start()
    gains = store.gains(resume(store, "blood-moon"))
    assert (keys(gains.deeds), keys(gains.locks)) == (["moonrise", "no_strike"], ["countess"])
    assert ("no_altar", 3) in [(near.deed.key, near.reached) for near in gains.nearest]
    assert gains.met == sum(map(len, store.progress().met["blood-moon"].values())) > 0
    assert store.gains(survive(begin(store, "blood-moon"), 3)).deeds == ()


def test_no_deed_is_suggested_that_needs_something_locked(start):
    store = start()
    store.grant(Progress(best={"chapel_nights": 7}))
    assert "chapel_nights" not in keys(
        n.deed for n in store.gains(begin(store, "blood-moon")).nearest
    )
    store.grant(Progress(earned={"countess_nights": ""}))
    assert store.gains(begin(store, "blood-moon")).nearest[0].deed.key == "chapel_nights"


@pytest.mark.parametrize(
    ("mode", "ticks"), [("classic", 500), ("blood-moon", 400), ("daydream", 30)]
)
def test_quitting_changes_nothing_that_a_run_earns_and_judging_changes_no_run(
    tmp_path, mode, ticks
):
    unwatched = Session(mode_of(mode).start(Options(seed=7)), bot="skilled")
    inputs = [(unwatched.step(), unwatched.last_input)[1] for _ in range(3 * ticks)]
    for name, turns in (("whole", [inputs]), ("broken", [inputs[:ticks], inputs[ticks:]])):
        for turn in turns:
            store = Store(tmp_path / name, pytest.fail)
            session = begin(store, mode) if turn is turns[0] else resume(store, mode)
            for given in turn:
                session.step(given)
            store.keep(session)
            store.keep(session)
        assert session.snapshot() == unwatched.snapshot()
    whole, broken = (
        json.loads((tmp_path / name / f"{mode}.json").read_bytes())["ledger"]
        for name in ("whole", "broken")
    )
    assert whole == broken
    assert whole["counts"]["run"] and whole["met"]
    for kind, met in whole["met"].items():
        assert set(met) <= set(collection(mode)[kind])


@pytest.mark.parametrize("dashed", [False, True])
def test_a_dash_before_a_save_still_counts_after_it(start, dashed):
    store = start()
    await_control(session := begin(store))
    session.step(DASH if dashed else IDLE)
    store.keep(session)
    store = start()
    store.keep(survive(resume(store)))
    assert start().progress().reached(deeds()["no_dash"]) == (not dashed)


def test_a_save_from_before_deeds_earns_only_what_is_seen_whole(start, folder):
    store = start()
    store.keep(play(begin(store), 200))
    for path in folder.glob("classic.json*"):
        save = json.loads(path.read_bytes())
        del save["ledger"], save["summary"]["earns"], save["summary"]["build"]
        path.write_text(json.dumps(save))
    store = start()
    store.keep(survive(resume(store), 3))
    assert earned(start()) == {"first_night", "no_miss", "unhurt"}
    assert start().progress().reached(deeds()["no_dash"]) == 0


def test_one_save_played_in_two_copies_keeps_the_best_of_both_once(start):
    store = start()
    store.keep(survive(begin(store)))
    copies = [start(), start()]
    sessions = [resume(each) for each in copies]
    survive(sessions[0], 3)
    await_control(sessions[1])
    sessions[1].run.count.hp = 5
    survive(sessions[1])
    for each, session in zip(copies, sessions, strict=True):
        each.keep(session)
    assert {"unhurt", "by_a_thread"} <= earned(start())
    assert start().progress().reached(deeds()["ten_nights"]) == 4


@pytest.mark.parametrize("how", [{"bot": "skilled"}, {"night": 2}, {"fast": True}, "stage"])
def test_what_earns_nothing(start, folder, how):
    store = start()
    session = (
        Session(mode_of("classic").start(Options())) if how == "stage" else begin(store, **how)
    )
    store.keep(survive(session))
    assert not store.gains(session).earns
    store = start()
    store.keep(session := survive(resume(store)))  # A person takes it over, and cannot mend that.
    assert not store.gains(session).earns
    store.keep(play(begin(store, bot="skilled"), 5))
    assert start().records("classic").recent[0].score == 2
    assert (start().progress(), (folder / "progress.json").exists()) == (Progress(), False)


def test_a_replay_earns_nothing(start):
    played = Session(
        mode_of("daydream").start(Options(seed=7)), bot="skilled", nights=1, record=True
    )
    played.play_out()
    store, session = start(), Session.replaying(played.recording)
    store.follow(session)
    session.play_out()
    store.keep(session)
    assert (session.run.nights_survived, start().progress()) == (1, Progress())


def test_a_bot_that_takes_over_a_save_ends_its_earning(start):
    store = start()
    store.keep(survive(begin(store)))
    for bot in ("skilled", None):
        store = start()
        store.keep(survive(resume(store, bot=bot)))
    assert start().progress().reached(deeds()["ten_nights"]) == 1


@pytest.mark.parametrize(
    ("options", "top"),
    [
        ({}, 1),
        ({"ascension": 3, "difficulty": "hard"}, 4),
        ({"ascension": 10}, 10),
        ({"daily": True}, 1),
        ({"edition": 1}, 1),
        ({"difficulty": "easy"}, 0),
    ],
)
def test_a_win_opens_the_next_ascension_for_its_character_alone(start, options, top):
    store = start()
    store.keep(session := win(begin(store, "blood-moon", **options)))
    gains, progress = store.gains(session), start().progress()
    assert (gains.ascension, "moon_victory" in keys(gains.deeds)) == (top or None, True)
    assert [progress.top_ascension("blood-moon", who) for who in ("count", "elder")] == [top, 0]


def test_a_lower_win_takes_nothing_away_and_has_a_best_of_its_own(start):
    store = start()
    for ascension in (2, 0):
        assert store.keep(session := win(begin(store, "blood-moon", ascension=ascension)))
    assert store.gains(session).ascension is None
    assert start().progress().top_ascension("blood-moon", "count") == 3
    assert [run.ascension for run in start().records("blood-moon").best] == [2, 0]


def test_going_on_after_a_victory_does_not_count_its_night_again(start, folder):
    store = start()
    session = win(begin(store, "blood-moon"))
    while session.run.phase is Phase.WON:
        session.step(GO_ON)
    store.keep(session)
    counts = json.loads((folder / "blood-moon.json").read_bytes())["ledger"]["counts"]["run"]
    assert (counts["night"], counts["victory"]) == (1, 1)


def test_a_record_holds_the_build_or_the_deck(start):
    store = start()
    session = begin(store, "blood-moon")
    session.run.relics = [session.run.content.relics["long_fangs"]] * 2
    store.keep(win(session))
    store.keep(session := begin(store, "daydream", bot="masher"))
    session.play_out()
    store.keep(session)
    assert start().records("blood-moon").recent[0].build == {"relics": {"long_fangs": 2}}
    assert sum(start().records("daydream").recent[0].build["cards"].values()) == len(
        session.run.deck
    )


def first_release(folder):
    """Records as the first release wrote them. Its win on hard began on the tenth night."""
    shutil.copytree(FIXTURES / "v1", folder)
    shutil.copy(FIXTURES / "career_records_v1.json", folder / "records.json")


def test_a_profile_of_the_first_release_is_credited_with_what_its_records_prove(
    start, folder, notices
):
    first_release(folder)
    store = start()
    progress = store.progress()
    assert earned(store) == {
        *("first_night", "priest", "ten_nights"),
        *("moonrise", "moon_victory", "hunt_on"),
        *("country_fights", "dream_victory"),
    }
    assert progress.earned["ten_nights"] == "2026-12-20"
    nearly = ("twenty_nights", "daily_hunt", "wanderer_fights", "duet", "many_rooms", "no_rest")
    assert [progress.reached(deeds()[key]) for key in nearly] == [11, 4, 4, 1, 1, 0]
    assert progress.won == {"blood-moon": {"count": 0}, "daydream": {"country": 0}}
    assert progress.keys_met("blood-moon", "bosses") == {"priest", "inquisitor"}
    assert all(store.resume(mode) for mode in MODES) and notices == []


def test_what_a_record_proved_outlasts_the_record(start, folder):
    first_release(folder)
    before = start().progress()
    start().finish_run(RunSummary("classic", 1, 30, "killed", earns=False))
    for path in folder.glob("records.json*"):
        path.unlink()
    assert start().progress() == before


def test_each_version_of_the_file_opens_and_a_save_with_a_ledger_plays_on(start, folder, notices):
    folder.mkdir()
    shutil.copy(FIXTURES / "ledger_v2.json", folder / "classic.json")
    for version in range(1, PROGRESS.format.version + 1):
        shutil.copy(FIXTURES / f"progress_v{version}.json", folder / "progress.json")
        progress = start().progress()
        assert progress.has(deeds()["moon_victory"])
        assert progress.top_ascension("blood-moon", "count") == 1
        assert "blow" in progress.keys_met("daydream", "cards")
    store = start()
    store.keep(survive(resume(store)))
    assert (start().progress().reached(deeds()["no_dash"]), notices) == (2, [])


def rewrite(folder, change, pattern="progress.json*"):
    for path in folder.glob(pattern):
        path.write_text(json.dumps(change(json.loads(path.read_bytes()))))


def test_what_this_release_does_not_know_is_kept(start, folder):
    start().grant(
        Progress(earned={"lost_chord": "2030-01-01"}, met={"noon": {"suns": frozenset("a")}})
    )
    rewrite(folder, lambda body: body | {"titles": ["Baron"]})
    store = start()
    store.keep(survive(begin(store)))
    body = json.loads((folder / "progress.json").read_bytes())
    assert set(body["earned"]) == {"lost_chord", "first_night"}
    assert (body["met"]["noon"], body["titles"]) == ({"suns": ["a"]}, ["Baron"])


@pytest.mark.parametrize(
    ("field", "value"),
    [
        ("earned", []),
        ("best", {"priest": -1}),
        ("won", {"daydream": {"country": "3"}}),
        ("marks", {"duet": [str(number) for number in range(MOST_KEYS + 1)]}),
    ],
)
def test_a_damaged_file_is_kept_aside_and_its_backup_used(start, folder, notices, field, value):
    start().grant(Progress(earned={"priest": ""}))
    rewrite(folder, lambda body: body | {field: value}, "progress.json")
    assert earned(start()) == {"priest"}
    (notice,) = notices
    assert (notice.trouble, notice.cause.startswith(field)) == (Trouble.RESTORED, True)
    assert json.loads((folder / notice.kept_as).read_bytes())[field] == value


def test_a_file_from_a_newer_game_is_never_changed(start, folder, notices):
    start().grant(Progress(earned={"priest": ""}))
    rewrite(folder, lambda body: body | {"version": 9})
    newer, store = (folder / "progress.json").read_bytes(), start()
    store.keep(survive(begin(store)))
    assert (earned(store), (folder / "progress.json").read_bytes()) == ({"first_night"}, newer)
    assert {each.trouble for each in notices} == {Trouble.NEWER}


def test_what_a_full_disk_refused_goes_with_the_next_save(start, monkeypatch):
    def full(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    store = start()
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full)
        store.keep(survive(begin(store)))
    assert (earned(store), earned(start())) == ({"first_night"}, set())
    store.keep(begin(store, "daydream"))
    assert earned(start()) == {"first_night"}


def test_progress_is_never_written_past_what_can_be_read(start, notices):
    start().grant(Progress(best={f"a{number}": 1 for number in range(MOST_KEYS)}))
    start().grant(Progress(best={"one_more": 1}))
    assert len(start().progress().best) == MOST_KEYS
    assert [each.trouble for each in notices] == [Trouble.NOT_SAVED]


@pytest.fixture
def carried(tmp_path):
    store = Store(tmp_path / "phone", pytest.fail)
    store.grant(Progress(earned={"priest": "2026-01-01"}, best={"ten_nights": 6}))
    return dump_profile(store)


def test_loading_a_profile_joins_its_progress_and_an_old_one_takes_nothing_away(start, carried):
    start().grant(Progress(earned={"duet": "", "priest": "2026-06-01"}, best={"ten_nights": 4}))
    load_profile(start(), carried)
    joined = Progress(earned={"duet": "", "priest": "2026-01-01"}, best={"ten_nights": 6})
    assert start().progress() == joined
    load_profile(start(), (FIXTURES / "profile_v1.json").read_bytes())
    assert start().progress().joined(joined) == start().progress()


def test_loading_keeps_what_the_replaced_records_proved(start, folder, carried):
    first_release(folder)
    before = earned(start())
    load_profile(start(), carried)
    assert earned(start()) == before


@pytest.mark.parametrize("played_since", [False, True])
def test_undoing_a_load_takes_its_progress_back_unless_more_has_been_earned(
    start, carried, played_since
):
    start().grant(Progress(earned={"duet": ""}))
    load_profile(start(), carried)
    if played_since:
        start().grant(Progress(earned={"ancient": ""}))
    load_profile(start(), last_replaced(start().folder))
    assert earned(start()) == ({"duet", "priest", "ancient"} if played_since else {"duet"})
    load_profile(start(), last_replaced(start().folder))
    assert earned(start()) >= {"duet", "priest"}


def test_a_profile_with_bad_progress_is_refused(start, carried):
    whole = json.loads(carried)
    whole["files"]["progress"]["won"] = 3
    with pytest.raises(DataError, match="progress: won"):
        load_profile(start(), json.dumps(whole).encode())


def test_joining_is_the_same_in_any_order_and_any_number_of_times():
    one = Progress({"a": "1"}, {"b": 2}, {"c": frozenset("x")}, {"m": {"w": 1}}, {})
    other = replace(one, best={"b": 1, "d": 1}, marks={"c": frozenset("y")}, won={"m": {"w": 3}})
    both = one.joined(other)
    assert both == other.joined(one) == both.joined(one).joined(other)
    assert (both.best, both.marks["c"], both.won["m"]) == ({"b": 2, "d": 1}, {"x", "y"}, {"w": 3})
