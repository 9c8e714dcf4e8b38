import os
import subprocess
import sys

import pytest

from tools.dev import project
from tools.dev.paths import ROOT
from tools.dev.play import engine_arguments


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
    "line", ["garlic", "export garlic", "bench garlic", "assets --only garlic", "setup --garlic"]
)
def test_a_bad_value_gets_one_line_that_names_it(line):
    answer = dev(*line.split())
    assert (answer.returncode, answer.stdout) == (2, "")
    assert len(answer.stderr.splitlines()) == 1
    assert "garlic" in answer.stderr


def test_headless_runs_at_a_fixed_step():
    assert engine_arguments(["--headless", "--seed=-3"]) == (
        ["--no-header", "--headless", "--fixed-fps", "60", "--", "--headless", "--seed", "-3"]
    )


def test_listing_the_stages_needs_no_display():
    expected = ["--no-header", "--headless", "--", "--stage", "list"]
    assert engine_arguments(["--stage", "list"]) == expected


def test_the_engines_own_flags_go_before_the_games():
    expected = ["--no-header", "--resolution", "800x600", "--", "--fast", "--touch"]
    assert engine_arguments(["--fast", "--resolution", "800x600", "--touch"]) == expected


def test_files_are_relative_to_where_the_command_was_typed(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    flags = engine_arguments(["--report=a=b.json", "--data-dir", "my saves", "--bot", "skilled"])
    report, saves = str(tmp_path / "a=b.json"), str(tmp_path / "my saves")
    assert flags[2:] == ["--report", report, "--data-dir", saves, "--bot", "skilled"]


def test_only_what_the_importer_cares_about_causes_an_import(tmp_path, monkeypatch):
    monkeypatch.setattr(project, "ROOT", tmp_path)

    def state_after(name, text):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(text)
        return project.import_inputs()

    state_after("raw/.gdignore", "")
    state_after("hall/hall.py", "")
    state_after("hall/hall.tscn", '[gd_scene uid="uid://a"]\n')
    start = state_after("hall/floor.png", "stone")
    assert state_after("hall/hall.py", "TORCHES = 4") == start
    assert state_after("hall/hall.tscn", '[gd_scene uid="uid://a"]\n[node]') == start
    assert state_after("raw/floor.svg", "<svg/>") == start
    assert (renamed := state_after("hall/hall.tscn", '[gd_scene uid="uid://b"]\n')) != start
    assert (repainted := state_after("hall/floor.png", "marble")) != renamed
    assert state_after("hall/torch.py", "") != repainted
