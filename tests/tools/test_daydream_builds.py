from rules.content.daydream import load_content
from rules.modes.daydream import Action, Move, Phase, Run
from rules.modes.daydream.bots import Skilled
from tools import daydream_builds


def test_a_bot_with_a_way_takes_that_ways_card():
    content = load_content()
    run = Run.begin(content, "wanderer", 1)
    run.phase, run.cards_offered = Phase.REWARD, [content.cards[k] for k in ("sob", "home_key")]
    assert Skilled("ghost notes").choose(run) == Move(Action.CHOOSE, 0)
    assert Skilled("the changes").choose(run) == Move(Action.CHOOSE, 1)


def test_a_study_prints_a_line_for_each_subject(monkeypatch, capsys):
    assert len(daydream_builds.subjects("ways", "country")) == 6
    monkeypatch.setattr(daydream_builds, "subjects", lambda *_: ["hush", "urn"])
    daydream_builds.main(["alone", "--runs", "1", "--jobs", "1"])
    lines = capsys.readouterr().out.splitlines()
    assert (len(lines), lines[0]) == (4, "wanderer, hush: won 0 of 1 (0% to 79%)")
