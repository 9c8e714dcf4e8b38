import json

from rules.runs.recording import load_recording
from rules.runs.session import Session


def test_a_bot_plays_a_night_in_the_engine_and_the_rules_alone_agree(engine, tmp_path):
    recording, report = tmp_path / "run.json", tmp_path / "report.json"
    engine.play(
        *("--headless", "--mode", "blood-moon", "--bot", "swarm", "--seed", "8", "--night", "4"),
        *("--difficulty", "easy", "--nights", "1", "--record", recording, "--report", report),
    ).assert_clean()
    played = json.loads(report.read_text())
    assert played["nights_survived"] == 1
    assert played["peak_crowd"] > 100
    assert Session.replaying(load_recording(recording)).play_out().report() == played
