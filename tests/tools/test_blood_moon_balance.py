"""The tool that measures Blood Moon's balance."""

import json

import pytest

from tools.blood_moon_balance import main, options_for


def test_twelve_seeds_try_many_vampires_in_many_rooms():
    tried = [options_for(seed, 0, starting=False) for seed in range(5, 17)]
    assert len({(each.character, each.room) for each in tried}) == 12


def test_runs_are_added_to_a_file_and_counted_by_their_kind(tmp_path, capsys):
    file = tmp_path / "runs.jsonl"
    main(["play", str(file), "--bot", "masher", "--runs", "1", "--ascension", "10", "--starting"])
    lost = json.loads(file.read_text())
    assert sum(sum(each.values()) for each in lost["wounds"].values()) >= 100
    won = lost | {"victorious": True, "relics": ["familiar"] * 2, "finale_seconds": 51.5}
    file.write_text("\n".join(map(json.dumps, (lost, won, won | {"ascension": 3}))))
    main(["show", str(file)])
    low, high = capsys.readouterr().out.split("masher, the starting pool, ascension ")[1:]
    assert low.startswith("3\n  won 1 of 1") and high.startswith("10\n  won 1 of 2")
    assert f"lost on night {lost['night']}: 1" in high
    assert "commonest in wins: familiar 1\n" in high and "hall: 51.5 s" in high


def test_a_file_that_holds_no_runs_is_refused(tmp_path, capsys):
    (file := tmp_path / "notes.txt").write_text("hello")
    with pytest.raises(SystemExit, match="2"):
        main(["show", str(file)])
    assert "cannot show these runs" in capsys.readouterr().err
