"""What the first release recorded and saved still gives the report that it gave then.

`fixtures/v1.zip` was written by that release. Its recordings hold every relic, every card with its
upgrade, and Classic from the first night to the fortieth. Its saves were made in mid-night, in
mid-fight, at each kind of choice and on the victory screen.
"""

import json
import zipfile
from pathlib import Path

import pytest

from rules import cards
from rules.content.cards import load_content
from rules.modes import restore_run
from rules.runs.cli import main

ARCHIVE = zipfile.Path(Path(__file__).with_name("fixtures") / "v1.zip")
REPORTS = json.loads((ARCHIVE / "reports.json").read_bytes())


def named(folder):
    return [name for name in REPORTS if name.startswith(folder)]


def as_released(report, name):
    """Later releases may add keys to a report, and may change none."""
    return {key: report[key] for key in REPORTS[name]}


@pytest.mark.parametrize("name", named("replays/"))
def test_a_recording_gives_its_report(name, tmp_path, capsys):
    file = tmp_path / "recording.json"
    file.write_bytes((ARCHIVE / name).read_bytes())
    assert main(["replay", str(file), "--json"]) == 0
    assert as_released(json.loads(capsys.readouterr().out), name) == REPORTS[name]


@pytest.mark.parametrize("name", named("saves/"))
def test_a_save_opens_whole(name):
    snapshot = json.loads((ARCHIVE / name).read_bytes())
    if REPORTS[name]["mode"] == "daydream":
        report = cards.report(cards.restore(load_content(), snapshot))
    else:
        report = restore_run(snapshot).report()
    assert as_released(report, name) == REPORTS[name]


def test_daydreams_functions_take_their_arguments_by_the_released_names():
    content = load_content()
    run = cards.Run.begin(content=content, character="wanderer", seed=1)
    restored = cards.restore(content=content, data=cards.snapshot(run=run))
    assert cards.report(run=restored) == run.report()


def test_content_is_still_made_from_its_six_tables():
    first = load_content(1)
    tables = first.cards, first.characters, first.boons, first.foes, first.acts, first.happenings
    made, loaded = (cards.Run.begin(each, "country", 3) for each in (cards.Content(*tables), first))
    assert cards.report(made) == cards.report(loaded)
