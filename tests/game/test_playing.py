"""The whole game, run by its flags."""

import json
import subprocess
import sys

import pytest

from rules.runs.options import Options
from rules.runs.registry import mode_of
from rules.runs.session import Session
from tests.support.engine import ROOT

STAGES = """menu cold-open hunt captain garlic ward ultimate panic day killed burned pause debrief
touch rotate settings records character-select map battle free-bar level-up act-boss
gifts horde sunbeams minions finale victory"""


def read(path):
    return json.loads(path.read_text(encoding="utf-8"))


def test_a_bot_gets_past_the_priest_and_the_rules_replay_it_alone(engine, tmp_path):
    recording, report = tmp_path / "run.json", tmp_path / "report.json"
    flags = ("--headless", "--mode", "classic", "--bot", "skilled", "--nights", 6, "--seed", 1)
    engine.play(*flags, "--record", recording, "--report", report, timeout=400).assert_clean()
    played = read(report)
    assert (played["nights_survived"], played["kills"]["priest"]) == (6, 1)

    command = [sys.executable, "-m", "rules", "replay", recording, "--json"]
    assert json.loads(subprocess.check_output(command, cwd=ROOT)) == played


def test_a_recording_gives_the_same_run_at_any_refresh_rate(engine, tmp_path):
    recording, report = tmp_path / "run.json", tmp_path / "report.json"
    flags = ("--bot", "masher", "--seed", 2, "--night", 30, "--fast", "--record", recording)
    engine.play(*flags, "--report", report).assert_clean()
    expected = read(report)
    assert expected["outcome"] in ("killed", "burned")
    for rate in (30, 144, 240):
        report.unlink()
        replay = ("--", "--replay", recording, "--report", report)
        engine.run("--headless", "--fixed-fps", rate, *replay).assert_clean()
        assert read(report) == expected


def test_the_stages_are_listed_one_a_line(engine):
    listed = engine.play("--stage", "list").assert_clean().log.splitlines()
    assert set(STAGES.split()) <= set(listed)


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        (["--night", "zero"], "--night: 'zero' is not a whole number"),
        (["--bot", "clever"], "clever"),
        (["--stage", "backstage"], "there is no stage 'backstage'"),
        (["--continue", "--headless"], "there is no saved classic run"),
        (["--replay", ROOT / "project.godot"], "project.godot: "),
    ],
)
def test_what_cannot_be_done_is_one_line_and_a_failure(engine, flags, message):
    result = engine.play(*flags)
    assert (result.code, result.log.count("\n")) == (2, 1), result.log
    assert message in result.log


@pytest.mark.parametrize("mode", ["daydream", "blood-moon"])
def test_with_no_window_and_no_bot_a_run_stops_where_it_would_wait(engine, mode, tmp_path):
    report = tmp_path / "report.json"
    engine.play("--headless", "--mode", mode, "--edition", 1, "--report", report).assert_clean()
    played = read(report)
    assert (played["mode"], played["edition"], played["outcome"]) == (mode, 1, "stopped")


def test_a_replay_that_plays_differently_says_so_and_fails(engine, tmp_path):
    session = Session(mode_of("classic").start(Options(seed=1)), bot="skilled", record=True)
    for _ in range(300):
        session.step()
    recording = tmp_path / "run.json"
    session.recording.save(recording)
    data = read(recording)
    data["frames"] = [[300, 0, 0, 0, 0, 0]]
    recording.write_text(json.dumps(data), encoding="utf-8")
    result = engine.play("--headless", "--replay", recording)
    assert (result.code, result.log.count("\n")) == (2, 1), result.log
    assert "run.json" in result.log and "differently" in result.log
