"""Whole runs through `Store.keep` and `Store.resume`, as the game stores them."""

import json
import shutil
import zipfile
from dataclasses import replace
from pathlib import Path

import pytest

from rules.arena.events import Phase
from rules.modes.blood_moon.run import GO_ON, RETIRE
from rules.runs.options import Options, RunSummary
from rules.runs.registry import MODES, mode_of
from rules.runs.session import Session
from scripts.services.storage.store import RECORDS, SAVES

FIXTURES = Path(__file__).parent / "fixtures"
RELEASED = zipfile.Path(Path(__file__).parents[1] / "rules/released/fixtures/v1.zip")


def played(mode, ticks, bot="skilled", **options):
    session = Session(mode_of(mode).start(Options(**{"seed": 7} | options)), bot=bot)
    for _ in range(ticks):
        session.step()
    return session


def on_the_winning_tick():
    """A run that began on the first night, and has only just won."""
    snapshots = (json.loads(each.read_bytes()) for each in (RELEASED / "saves").iterdir())
    won = next(each for each in snapshots if each.get("state", {}).get("phase") == "won")
    won["state"].update(phase_ticks=0, nights_survived=10, over=False)
    return Session(mode_of("blood-moon").restore(won))


def answer(session, frame):
    while not session.run.awaits_answer:
        session.step()
    session.step(frame)


@pytest.mark.parametrize(
    ("mode", "options"),
    [
        ("classic", {"night": 4, "fast": True, "edition": 1}),
        ("blood-moon", {"difficulty": "hard", "daily": True, "night": 2}),
        ("daydream", {"character": "country"}),
    ],
)
def test_a_resumed_run_is_exact_and_knows_how_it_began(start, mode, options):
    session = played(mode, 20, **options)
    start().keep(session)
    resumed = Session(start().resume(mode))
    assert resumed.run.report() == session.run.report()
    assert resumed.options == mode_of(mode).settle(Options(seed=7, **options))


@pytest.mark.parametrize("mode", MODES)
def test_a_run_that_has_not_begun_spares_the_last_ones_save(start, mode):
    start().keep(played(mode, 5))
    start().keep(played(mode, 0, seed=8))
    assert start().saved_run(mode).seed == 7


def test_a_defeat_goes_on_record_once_and_drops_the_save(start):
    store, session = start(), played("daydream", 3, bot="masher")
    store.keep(session)
    session.play_out()
    assert [store.keep(session), store.keep(session)] == [True, True]
    assert (store.saved_run("daydream"), store.records("daydream").totals["runs"]) == (None, 1)


@pytest.mark.parametrize("restarted", [False, True])
def test_a_daily_run_that_is_replaced_by_the_same_days_goes_on_record(start, restarted):
    store, first = start(), played("blood-moon", 5, daily=True)
    first.run.nights_survived, first.run.night = 2, 3
    store.keep(first)
    store = start() if restarted else store
    store.keep(played("blood-moon", 9, daily=True))
    recent = store.records("blood-moon").recent
    assert [(run.variant, run.score, run.outcome) for run in recent] == [("daily", 2, "stopped")]


@pytest.mark.parametrize("version", sorted(each.name for each in FIXTURES.glob("v*")))
@pytest.mark.parametrize("mode", MODES)
def test_a_save_of_any_version_plays_on_and_is_not_taken_for_a_replaced_run(
    start, folder, notices, version, mode
):
    shutil.copytree(FIXTURES / version, folder)
    store = start()
    assert store.records("classic").recent
    before, session = store.records(mode), Session(store.resume(mode), bot="skilled")
    session.step()
    store.keep(session)
    assert start().resume(mode).report() == session.run.report()
    assert (start().records(mode), notices) == (before, [])


def test_the_newest_version_of_each_format_has_a_fixture():
    newest = max(FIXTURES.glob("v*"), key=lambda folder: int(folder.name[1:]))
    for mode in MODES:
        save = json.loads((newest / f"{mode}.json").read_bytes())
        versions = (save["version"], save["state"]["version"])
        assert versions == (SAVES.version, mode_of(mode).snapshots.version)
    assert json.loads((newest / "records.json").read_bytes())["version"] == RECORDS.format.version


def test_a_late_start_is_listed_but_is_never_the_best(start):
    session = on_the_winning_tick()
    session.run.nights_survived = 1
    assert session.options.night == 10
    assert not start().keep(session)
    records = start().records("blood-moon")
    assert (records.best, [run.late for run in records.recent]) == ((), [True])


@pytest.mark.parametrize("frame", [RETIRE, GO_ON], ids=["retire", "go on"])
def test_a_win_counts_once_however_it_is_quit_and_continued(start, frame):
    assert start().keep(on_the_winning_tick())
    for _ in range(2):
        store = start()
        session = Session(store.resume("blood-moon"))
        assert session.run.phase is Phase.WON
        store.keep(session)
        session.step()
        store.keep(session)
    answer(session, frame)
    store.keep(session)
    assert (start().saved_run("blood-moon") is None) == (frame is RETIRE)
    start().keep(played("blood-moon", 5, seed=1))
    assert [run.outcome for run in start().records("blood-moon").recent] == ["won"]


def test_a_win_that_a_crash_lets_him_play_again_counts_once(start):
    win = RunSummary("blood-moon", 1, 10, "won", "normal", id="a")
    for run in (win, win, replace(win, id="b")):
        start().finish_run(run)
    assert start().records("blood-moon").totals["wins"] == 2


def test_each_edition_has_its_own_best(start, folder):
    shutil.copytree(FIXTURES / "v1", folder)
    assert start().finish_run(RunSummary("classic", 1, 2, "killed", edition=2))
    assert not start().finish_run(RunSummary("classic", 1, 5, "killed", edition=1))
    assert {run.edition: run.score for run in start().records("classic").best} == {1: 6, 2: 2}
