import os
import shlex
import subprocess
import sys

import pytest

from tools.dev import play, project
from tools.dev.paths import ROOT


def dev(*arguments):
    """Run dev.py where any attempt to set up would fail."""
    environment = os.environ | {"GODOT": "no-such-engine", "PIP_NO_INDEX": "1"}
    command = [sys.executable, ROOT / "dev.py", *arguments]
    return subprocess.run(command, env=environment, capture_output=True, text=True, timeout=60)


@pytest.mark.parametrize("command", ["", "test", "edit", "assets", "export", "bench", "setup"])
def test_help_needs_no_set_up(command):
    answer = dev(*command.split(), "--help")
    assert (answer.returncode, answer.stderr) == (0, "")
    assert answer.stdout.startswith(f"usage: dev.py {command}")


@pytest.mark.parametrize(
    "line",
    [
        "garlic",
        "export garlic",
        "bench garlic",
        "assets --only garlic",
        "setup --garlic",
        "play --mode garlic",
    ],
)
def test_a_bad_value_gets_one_line_that_names_it(line):
    answer = dev(*line.split())
    assert (answer.returncode, answer.stdout) == (2, "")
    assert len(answer.stderr.splitlines()) == 1
    assert "garlic" in answer.stderr


def through_play(flags, folder):
    engine, game = play.split(flags)
    return [*engine, "--", *game]


def through_the_exports_launcher(flags, folder):
    """By a link in another folder, and over a program that prints its arguments."""
    if sys.platform != "linux":
        pytest.skip("the launcher is for Linux")
    home = folder / "моя игра"
    home.mkdir()
    script = (ROOT / "tools/export/launcher.sh").read_text().replace("@PROGRAM@", "game")
    for name, text in {"start": script, "game": '#!/bin/sh\nprintf "%s\\n" "$@"\nexit 7\n'}.items():
        (home / name).write_text(text)
        (home / name).chmod(0o755)
    (folder / "link").symlink_to(home / "start")
    answer = subprocess.run(["./link", *flags], capture_output=True, text=True)
    assert answer.returncode == 7
    return answer.stdout.splitlines()


@pytest.mark.parametrize("start", [through_play, through_the_exports_launcher])
@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("", "--"),
        ("--headless --seed=-3", "--headless --fixed-fps 60 -- --headless --seed -3"),
        ("--stage list", "--headless -- --stage list"),
        ("-- --help", "--headless -- --help"),
        ("--fast --resolution 800x600 --touch", "--resolution 800x600 -- --fast --touch"),
        ("--report=a=b.json --bot skilled", "-- --report HERE/a=b.json --bot skilled"),
        ("--data-dir 'my saves' --replay /r", "-- --data-dir 'HERE/my saves' --replay /r"),
        ("--screenshot *", "--audio-driver Dummy --fixed-fps 60 -- --screenshot HERE/*"),
        ("--record --fast", "-- --record --fast"),
        ("--data-dir '' --fast", "-- --data-dir '' --fast"),
    ],
)
def test_flags_reach_the_engine_and_the_game(start, typed, expected, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    words = [word.replace("HERE", str(tmp_path)) for word in shlex.split(expected)]
    assert start(shlex.split(typed), tmp_path) == ["--no-header", *words]


def test_the_games_help_needs_no_set_up():
    answer = dev("play", "--help")
    assert (answer.returncode, "--bot" in answer.stdout) == (0, True)


def test_only_what_the_importer_cares_about_causes_an_import(tmp_path, monkeypatch):
    monkeypatch.setattr(project, "ROOT", tmp_path)

    def state_after(name, text):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(text)
        return project.import_inputs()

    state_after("raw/.gdignore", "")
    state_after("hall/hall.tscn", '[gd_scene uid="uid://a"]\n')
    start = state_after("hall/floor.png", "stone")
    assert state_after("hall/hall.py", "TORCHES = 4") == start
    assert state_after("hall/hall.tscn", '[gd_scene uid="uid://a"]\n[node]') == start
    assert state_after("raw/floor.svg", "<svg/>") == start
    assert (renamed := state_after("hall/hall.tscn", '[gd_scene uid="uid://b"]\n')) != start
    assert (repainted := state_after("hall/floor.png", "marble")) != renamed
    assert state_after("hall/torch.gdshader", "") != repainted
