import errno
import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from rules.runs.cli import main
from rules.runs.options import Options
from rules.runs.recording import RECORDINGS
from rules.runs.registry import MODES, mode_of
from rules.runs.session import Session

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
        ("simulate daydream --character lestat", '"lestat"'),
        ("simulate daydream --night 3", "--night"),
        ("simulate classic --trace cards.jsonl", "--trace"),
        ("simulate daydream --trace no/such/cards.jsonl", "no/such"),
        ("simulate blood-moon --difficulty cruel", '"cruel"'),
        ("simulate blood-moon --room attic", "room"),
        ("simulate classic --edition 99", "99"),
        ("content daydream --edition 99", "99"),
        ("replay missing.json", "missing.json"),
    ],
)
def test_a_bad_value_gets_one_line_that_names_it(capsys, line, named):
    with pytest.raises(SystemExit) as stop:
        sys.exit(main(line.split()))
    printed = capsys.readouterr()
    assert (stop.value.code, printed.out, printed.err.count("\n")) == (2, "", 1)
    assert named in printed.err


def test_nights_stops_a_daydream_after_so_many_acts_and_the_trace_has_each_card(capsys, tmp_path):
    trace = tmp_path / "cards.jsonl"
    line = "simulate daydream --runs 1 --seed 1 --nights 1 --edition 1 --json --trace"
    assert main([*line.split(), str(trace)]) == 0
    (run,) = json.loads(capsys.readouterr().out)["runs"]
    assert (run["outcome"], run["nights_survived"], run["edition"]) == ("stopped", 1, 1)
    lines = [json.loads(each) for each in trace.read_text().splitlines()]
    assert (len(lines), lines[0]["run"], lines[0]["bar"]) == (run["cards_played"], 0, 1)


def test_content_lists_the_keys_of_an_edition(capsys):
    dream = output_of(capsys, "content daydream --edition 1")
    assert (dream["characters"], len(dream["events"])) == (["wanderer", "country"], 10)
    assert "blow" in dream["cards"] and "blow+" not in dream["cards"]
    horde = output_of(capsys, "content blood-moon --edition 1")
    assert (len(horde["relics"]), horde["evolutions"]) == (30, [])
    assert {"characters", "rooms", "omens", "hunters", "bosses"} <= set(horde)


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs /dev/full")
def test_output_that_cannot_be_written_gets_one_line():
    with open("/dev/full", "w") as full:
        command, root = [sys.executable, "-m", "rules", "nights", "3"], Path(__file__).parents[2]
        ended = subprocess.run(command, cwd=root, stdout=full, stderr=subprocess.PIPE, text=True)
    assert ended.returncode == 2
    assert ended.stderr == "python3 -m rules: cannot write the output (No space left on device)\n"


def recorded(mode, ticks=30):
    session = Session(mode_of(mode).start(Options(seed=5)), bot="masher", record=True)
    for _ in range(ticks):
        session.step()
    return session


@pytest.mark.parametrize("mode", MODES)
def test_a_recording_that_plays_differently_says_so_and_fails(capsys, tmp_path, mode):
    session, file = recorded(mode), tmp_path / "run.json"
    session.recording.save(file)
    assert main(["replay", str(file), "--json"]) == 0
    assert json.loads(capsys.readouterr().out) == session.run.report()
    data = json.loads(file.read_text())
    data[session.mode.inputs.name].pop()
    file.write_text(json.dumps(data))
    assert main(["replay", str(file)]) == 2
    assert 'it played differently: "ticks" was 30 and is now' in capsys.readouterr().err


@pytest.mark.parametrize("mode", MODES)
def test_a_kept_recording_of_the_newest_version_ends_with_its_report(capsys, mode):
    file = FIXTURES / f"v{RECORDINGS.version}" / f"{mode}.json"
    assert main(["replay", str(file), "--json"]) == 0
    assert (
        json.loads(file.read_bytes())["report"].items()
        <= json.loads(capsys.readouterr().out).items()
    )


def test_a_recording_that_reaches_its_limit_keeps_the_report_of_that_moment(monkeypatch):
    monkeypatch.setattr(mode_of("daydream").inputs, "most", 10)
    again = Session.replaying(recorded("daydream").recording)
    assert (again.play_out().ticks, again.mismatch) == (10, None)


def test_a_recording_that_cannot_be_written_leaves_the_old_file_whole(tmp_path, monkeypatch):
    def full(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    file = tmp_path / "run.json"
    file.write_text("the good one")
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(OSError, match=r"run\.json'"):
        recorded("classic").recording.save(file)
    assert [each.read_text() for each in tmp_path.iterdir()] == ["the good one"]
