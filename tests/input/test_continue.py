"""Saves, through the game's own flags."""

import json

from rules.modes import new_run
from rules.session import Session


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
