"""Saves, through the game's own flags."""

import json
import signal
import subprocess
import sys
import time

import pytest

from rules.modes import new_run, restore_run
from rules.runs.session import Session
from tests.support.engine import HEADLESS


def play(engine, tmp_path, *flags):
    report = tmp_path / "report.json"
    result = engine.play("--headless", "--bot", "skilled", "--report", report, *flags)
    return result.assert_clean().log, json.loads(report.read_text())


def test_stopping_after_night_2_and_continuing_to_4_is_four_nights_straight(engine, tmp_path):
    folder = tmp_path / "Граф's saves"
    play(engine, tmp_path, "--seed", 1, "--nights", 2, "--data-dir", folder)
    (folder / "classic.json").write_bytes(bytes(300))
    (folder / "settings.json").write_bytes(b"[" * 200_000)
    (folder / "records.json").write_bytes(b"")
    log, resumed = play(engine, tmp_path, "--continue", "--nights", 4, "--data-dir", folder)
    assert "classic.json was restored from its backup" in log
    assert "nested deeper than the limit" in log
    straight = Session(new_run("classic", 1), bot="skilled", nights=4).play_out().report()
    assert (resumed["nights_survived"], resumed) == (4, straight)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows ends a process without asking")
def test_a_request_to_stop_saves_the_run_where_it_stands(engine, tmp_path):
    report, save = tmp_path / "report.json", tmp_path / "classic.json"
    flags = ("--headless", "--bot", "skilled", "--seed", 1, "--report", report)
    command = engine.command(*HEADLESS, "--", *flags, "--data-dir", tmp_path)
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as game:
        try:
            while not save.exists() and game.poll() is None:  # The first coffin.
                time.sleep(0.05)
            game.send_signal(signal.SIGTERM)
            assert game.wait(60) == 128 + signal.SIGTERM
        finally:
            game.kill()
    kept = restore_run(json.loads(save.read_text())["state"])
    assert kept.digest() == json.loads(report.read_text())["digest"]
