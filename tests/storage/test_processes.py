"""Real processes, killed while they save or set against each other."""

import multiprocessing
import os
import random
import time
from itertools import count

import pytest

from rules.progress import Progress
from rules.runs.options import RunSummary
from scripts.services.storage import disk
from scripts.services.storage.store import Store, save_kind

pytestmark = [
    pytest.mark.skipif(not hasattr(os, "fork"), reason="starts its savers by forking"),
    pytest.mark.filterwarnings("ignore:.*use of fork"),
]


def fork(target, *arguments):
    process = multiprocessing.get_context("fork").Process(target=target, args=arguments)
    process.start()
    return process


def save_for_ever(folder, first, done):
    store = Store(folder, pytest.fail)
    for number in count(first):
        store.save_run(RunSummary("classic", 1, number), {"marks": [number] * 2000})
        store.grant(Progress(best={"rounds": number}))
        store.change(sound_levels={str(number): 1.0})
        store.finish_run(RunSummary("daydream", number, number, "killed", earns=False))
        os.write(done, b"%8d" % number)


def test_200_kills_while_saving_lose_nothing(start, folder, notices):
    dice = random.Random(4)
    number = interrupted_writes = 0
    for _ in range(200):
        hear, tell = os.pipe()
        began = time.monotonic()
        saver = fork(save_for_ever, folder, number + 1, tell)
        os.close(tell)
        with open(hear, "rb") as reports:
            heard = reports.read(8)  # It is saving now, and does nothing else.
            time.sleep(dice.uniform(0, time.monotonic() - began))  # Anywhere in a round.
            saver.kill()
            saver.join()
            confirmed = int((heard + reports.read())[-8:])
        interrupted_writes += any(folder.glob("*.tmp"))

        store = start()
        marks = store.read(save_kind("classic", dict)).state["marks"]
        number = marks[0]
        assert marks == [number] * 2000
        (setting,) = store.settings.sound_levels
        recorded = store.records("daydream").recent[0].seed
        granted = store.progress().best["rounds"]
        assert {number, granted, int(setting), recorded} <= {confirmed, confirmed + 1}
        assert notices == []
        assert list(folder.glob("*.tmp")) == []
    assert interrupted_writes > 0


def play_a_while(folder, seed, setting):
    store = Store(folder, pytest.fail)
    for turn in range(40):
        store.save_run(RunSummary("classic", seed, 0), {"marks": [seed] * 2000})
        store.finish_run(RunSummary("daydream", seed, 1, "killed"))
        store.grant(Progress(earned={f"{setting}_{turn}": ""}))
        store.change(**{setting: turn / 100})
        assert len(set(store.read(save_kind("classic", dict)).state["marks"])) == 1


def test_two_copies_at_once_corrupt_nothing_and_lose_no_record(start, folder, notices, monkeypatch):
    # These two never pause, so on a busy machine one may wait for the other's whole game.
    monkeypatch.setattr(disk, "LOCK_PATIENCE_SECONDS", 120)
    copies = [fork(play_a_while, folder, 1, "shake"), fork(play_a_while, folder, 2, "flashes")]
    for copy in copies:
        copy.join()
    assert [copy.exitcode for copy in copies] == [0, 0]
    store = start()
    assert store.records("daydream").totals["runs"] == 80
    assert len(store.progress().earned) == 80
    assert (store.settings.shake, store.settings.flashes) == (0.39, 0.39)
    assert notices == []
