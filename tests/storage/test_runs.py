import shutil
from pathlib import Path

from rules.modes import new_run
from rules.runs.options import RunSummary
from rules.runs.session import Session
from scripts.services.storage.records import RECENT_RUNS
from scripts.services.storage.store import save_kind

FIXTURES = Path(__file__).parent / "fixtures"


def classic(seed, nights, outcome="stopped", **more):
    return RunSummary("classic", seed, nights, outcome, **more)


def test_a_run_saved_in_mid_night_resumes_exactly(start, mid_night):
    assert start().save_run(classic(7, 0), mid_night.snapshot())
    assert start().resume("classic").digest() == mid_night.digest()


def test_two_nights_and_two_more_are_four_nights_played_straight(start):
    def play(run, nights):
        return Session(run, bot="skilled", nights=nights).play_out()

    start().save_run(classic(1, 2), play(new_run("classic", 1), 2).snapshot())
    resumed = play(start().resume("classic"), 4)
    assert resumed.nights_survived == 4
    assert resumed.digest() == play(new_run("classic", 1), 4).digest()


def test_each_mode_keeps_a_run_of_its_own(start):
    start().save_run(classic(1, 2), {})
    start().save_run(RunSummary("daydream", 5, 3, variant="country"), {})
    saved = [start().saved_run(mode) for mode in ("classic", "daydream", "blood-moon")]
    assert [run and run.score for run in saved] == [2, 3, None]


def test_an_ended_run_cannot_be_continued(start, folder):
    store = start()
    store.save_run(classic(1, 2), {})
    store.finish_run(classic(1, 2, "killed"))
    assert list(folder.glob("classic*")) == []


def test_ending_a_run_spares_the_one_that_another_copy_saved(start):
    store = start()
    store.save_run(classic(1, 0), {})
    start().save_run(classic(2, 5), {"night": 6})
    store.finish_run(classic(1, 0, "burned"))
    assert start().read(save_kind("classic", dict)).state == {"night": 6}


def test_a_run_given_up_for_a_new_one_goes_on_record_once(start):
    start().save_run(classic(1, 9), {})
    store = start()
    store.save_run(classic(2, 0), {})
    store.save_run(classic(2, 1), {})
    assert [(run.seed, run.score, run.outcome) for run in store.records("classic").recent] == [
        (1, 9, "stopped")
    ]


def test_only_more_nights_than_ever_are_a_new_best(start):
    news = [start().finish_run(classic(1, nights, "killed")) for nights in (0, 3, 3, 2, 4)]
    assert news == [False, True, False, False, True]


def test_each_difficulty_has_its_own_best(start):
    start().finish_run(RunSummary("blood-moon", 1, 10, "won", "easy"))
    assert start().finish_run(RunSummary("blood-moon", 2, 3, "burned", "hard"))
    bests = start().records("blood-moon").best
    assert {run.variant: run.score for run in bests} == {"easy": 10, "hard": 3}


def test_totals_outlive_the_list_of_recent_runs(start):
    store = start()
    for seed in range(RECENT_RUNS + 2):
        store.finish_run(classic(seed, 2, "killed", tallies={"blood": 100}))
    records = start().records("classic")
    assert records.totals == {"runs": 32, "wins": 0, "score": 64, "blood": 3200}
    assert [run.seed for run in records.recent] == list(range(31, 1, -1))


def test_files_of_version_1_still_load(start, folder, notices):
    shutil.copytree(FIXTURES / "v1", folder)
    store = start()
    assert (store.settings.shake, store.settings.bindings) == (0, {"dash.key": "key:Q"})
    assert store.records("classic").best_of("", 1).score == 6
    assert store.resume("classic").nights_survived == 2
    assert store.resume("blood-moon").nights_survived == 1
    dream = store.resume("daydream")
    assert dream.character.key == "wanderer"
    assert notices == []
