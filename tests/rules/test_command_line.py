import json
import subprocess
import sys
from pathlib import Path

import pytest

from rules.runs.cli import main

FIXTURES = Path(__file__).parent / "fixtures"


def output_of(capsys, line):
    assert main([*line.split(), "--json"]) == 0
    return json.loads(capsys.readouterr().out)


def test_nights_lists_each_nights_figures(capsys):
    nights = output_of(capsys, "nights 6")
    assert len(nights) == 6
    assert nights[5] == {
        "night": 6,
        "blood_quota": 125,
        "spawn_interval_ms": 875,
        "alive_cap": 28,
        "thrower_cap": 5,
        "priests": 0,
        "captains": 2,
        "hunter_drops": [5.5, 7.5],
        "captain_drops": 38,
        "priest_drops": 45,
        "moon_lit_fraction": 0.75,
    }


def test_replay_prints_the_report(capsys):
    assert main(["replay", str(FIXTURES / "classic_killed_v1.json")]) == 0
    assert "outcome: killed" in capsys.readouterr().out


def test_the_skilled_bot_fills_the_meter_in_15_to_30_seconds_and_outlasts_the_masher(capsys):
    skilled = output_of(capsys, "simulate classic --runs 3 --seed 1 --nights 5 --jobs 1")
    masher = output_of(capsys, "simulate classic --runs 3 --nights 5 --bot masher --jobs 1")
    assert [run["seed"] for run in skilled["runs"]] == [1, 2, 3]
    assert list(skilled["median_fill_seconds"]) == ["1", "2", "3", "4", "5"]
    assert all(15 <= seconds <= 30 for seconds in skilled["median_fill_seconds"].values())
    assert masher["mean_nights_survived"] < skilled["mean_nights_survived"] == 5


def test_several_processes_give_what_one_gives(capsys):
    line = "simulate classic --runs 2 --nights 1 --fast"
    command = [sys.executable, "-m", "rules", *line.split(), "--jobs", "2", "--json"]
    printed = subprocess.check_output(command, cwd=Path(__file__).parents[2])
    assert json.loads(printed) == output_of(capsys, f"{line} --jobs 1")


@pytest.mark.parametrize(
    ("line", "named"),
    [
        ("nights 0", "'0'"),
        ("nights many", "'many'"),
        ("simulate chess", "'chess'"),
        ("simulate classic --runs -3", "--runs"),
        ("simulate classic --bot genius", "'genius'"),
        ("simulate classic --character country", "--character"),
        ("replay missing.json", "missing.json"),
    ],
)
def test_a_bad_value_gets_one_line_that_names_it(capsys, line, named):
    with pytest.raises(SystemExit) as stop:
        sys.exit(main(line.split()))
    printed = capsys.readouterr()
    assert (stop.value.code, printed.out, printed.err.count("\n")) == (2, "", 1)
    assert named in printed.err
