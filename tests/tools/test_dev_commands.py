import os
import shlex
import subprocess
import sys

import pytest

from tools.dev import play, project
from tools.dev.paths import ROOT
from tools.dev.steps import SetupError


def dev(*arguments):
    """Run dev.py where any attempt to set up would fail."""
    environment = os.environ | {"GODOT": "no-such-engine", "PIP_NO_INDEX": "1"}
    command = [sys.executable, ROOT / "dev.py", *arguments]
    return subprocess.run(command, env=environment, capture_output=True, text=True, timeout=60)


@pytest.mark.parametrize(
    "command", ["", "test", "edit", "assets", "export", "addon", "bench", "setup"]
)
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
        "addon --out x --platform garlic",
        "assets --only garlic",
        "setup --garlic",
        "play --mode garlic",
        "play --fixed-fps garlic",
        "export linux --arch garlic",
    ],
)
def test_a_bad_value_gets_one_line_that_names_it(line):
    answer = dev(*line.split())
    assert (answer.returncode, answer.stdout) == (2, "")
    assert len(answer.stderr.splitlines()) == 1
    assert "garlic" in answer.stderr


def through_play(flags, folder):
    """The engine's command line, or the one line that refuses it."""
    try:
        engine, game = play.split(flags)
        play.need_display(engine)
    except (ValueError, SetupError) as error:
        return str(error)
    return [*engine, "--", *game, *(f"{k}={v}" for k, v in play.exact_words(game).items())]


def through_the_exports_launcher(flags, folder):
    """By a link in another folder, and over a program that prints its arguments."""
    if sys.platform != "linux":
        pytest.skip("the launcher is for Linux")
    home = folder / "моя игра"
    home.mkdir(exist_ok=True)
    script = (ROOT / "tools/export/launcher.sh").read_text().replace("@PROGRAM@", "game")
    game = '#!/bin/sh\nprintf "%s\\n" "$@"\nenv | grep ^COUNT_DAWN_WORD_\nexit 7\n'
    for name, text in {"start": script, "game": game}.items():
        (home / name).write_text(text)
        (home / name).chmod(0o755)
    (folder / "link").unlink(missing_ok=True)
    (folder / "link").symlink_to(home / "start")
    answer = subprocess.run(["./link", *flags], capture_output=True, text=True)
    if answer.returncode != 7:
        assert answer.returncode and answer.stderr.count("\n") == 1
        return answer.stderr.removeprefix("count-dawn: ").rstrip()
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
        ("--fast --replay /a%20b", "-- --fast --replay /a%20b COUNT_DAWN_WORD_2=/a%20b"),
        ("--verbose --replay '/a '", "--verbose -- --replay '/a ' 'COUNT_DAWN_WORD_1=/a '"),
        ("--record --fast", "-- --record --fast"),
        ("--data-dir '' --fast", "-- --data-dir '' --fast"),
    ],
)
def test_flags_reach_the_engine_and_the_game(start, typed, expected, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("DISPLAY", ":0")
    words = [word.replace("HERE", str(tmp_path)) for word in shlex.split(expected)]
    assert start(shlex.split(typed), tmp_path) == ["--no-header", *words]


@pytest.mark.parametrize("start", [through_play, through_the_exports_launcher])
@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ("--fixed-fps abc", "--fixed-fps: 'abc' is not a whole number from 1"),
        ("--fixed-fps=0", "--fixed-fps: '0' is not a whole number from 1"),
        ("--fast --fixed-fps", "--fixed-fps: '' is not a whole number from 1"),
        ("--quit-after -1", "--quit-after: '-1' is not a whole number"),
        ("--resolution 800", "--resolution: '800' is not a size such as 1280x720"),
        ("--resolution 0x600", "--resolution: '0x600' is not a size such as 1280x720"),
        ("--audio-driver --fast", "--audio-driver: '--fast' is not a driver's name"),
    ],
)
def test_a_bad_value_for_the_engine_is_refused(start, typed, message, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert start(typed.split(), tmp_path) == message


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can lack a display")
@pytest.mark.parametrize("start", [through_play, through_the_exports_launcher])
def test_with_no_display_one_line_says_what_to_do(start, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("DISPLAY", "WAYLAND_DISPLAY"):
        monkeypatch.delenv(name, raising=False)
    assert start([], tmp_path) == play.NO_DISPLAY
    assert "--headless" in start(["--headless"], tmp_path)[1]
    monkeypatch.setenv("WAYLAND_DISPLAY", "wayland-0")
    assert start([], tmp_path) == ["--no-header", "--"]


def test_a_recording_gets_exactly_the_name_that_was_asked_for(engine, tmp_path):
    flags = ["--headless", "--bot", "masher", "--quit-after", "30", "--record", "a%20b.json"]
    subprocess.run([sys.executable, ROOT / "dev.py", "play", *flags], cwd=tmp_path, check=True)
    assert [file.name for file in tmp_path.iterdir()] == ["a%20b.json"]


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
