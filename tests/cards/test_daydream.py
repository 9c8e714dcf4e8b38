"""Daydream from outside the engine: by its flags, and in a real window."""

import json
import re

from rules.content.daydream import load_content
from rules.runs.recording import load_recording
from rules.runs.session import Session
from tests.rules.cards.table import play_run
from tests.support.window import open_window


def played(engine, folder, *flags):
    engine.play("--headless", "--report", folder / "report.json", *flags).assert_clean()
    return json.loads((folder / "report.json").read_text())


def test_a_bot_wins_a_run_through_the_real_scenes_and_its_recording_agrees(engine, tmp_path):
    logs = (play_run(load_content(), "wanderer", seed, "skilled") for seed in range(30))
    expected = next(log.report for log in logs if log.won)
    flags = ("--mode", "daydream", "--bot", "skilled", "--seed", expected["seed"])
    assert played(engine, tmp_path, *flags, "--record", tmp_path / "run.json") == expected
    assert Session.replaying(load_recording(tmp_path / "run.json")).play_out().report() == expected


def test_a_replay_stopped_in_a_fight_is_saved_and_continued(engine, tmp_path):
    start = ("--character", "country", "--bot", "masher", "--seed", 3)
    whole = played(engine, tmp_path, *start, "--record", tmp_path / "run.json")
    recording = json.loads((tmp_path / "run.json").read_text())
    del recording["moves"][3:], recording["report"]
    (tmp_path / "run.json").write_text(json.dumps(recording))
    saves = ("--data-dir", tmp_path / "saves")
    part = played(engine, tmp_path, "--replay", tmp_path / "run.json", *saves)
    assert (part["outcome"], part["ticks"]) == ("stopped", 3)
    resume = ("--mode", "daydream", "--continue", "--bot", "masher")
    assert played(engine, tmp_path, *resume, *saves) == whole


def test_a_player_drags_a_card_at_an_enemy_in_the_real_window(engine, display, tmp_path):
    arguments = ("--resolution", "640x360", "res://tests/cards/watched.tscn")
    flags = ("--", "--mode", "daydream", "--seed", 1, "--data-dir", tmp_path)
    with open_window(engine, display, tmp_path, *arguments, *flags) as window:

        def seen():
            return json.loads((re.findall(r"^@seen (.*\})$", window.log, re.M) or ["{}"])[-1])

        def places_in(phase):
            window.wait_for(lambda: seen().get("phase") == phase, phase)
            return [(round(x / 2), round(y / 2)) for x, y in seen()["places"]]

        window.focus()
        window.click(*places_in("select")[0])
        window.click(*places_in("map")[0])
        card, foe = places_in("battle")
        window.xdotool("mousemove", *card, "mousedown", 1, "sleep", 0.1, "mousemove", *foe)
        window.xdotool("sleep", 0.1, "mouseup", 1)
        window.wait_for(lambda: seen()["damage"], "the blow")
        assert seen()["bar"] == 2
        assert window.problems == []
