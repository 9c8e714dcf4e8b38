import json
from xml.etree import ElementTree

from rules.content.daydream import load_content
from tests.rules.cards.table import play_run
from tools.twelve_bar.__main__ import main
from tools.twelve_bar.study import CONDITIONS, interval, ratio


def test_without_the_carry_every_fight_opens_on_bar_1():
    log = play_run(load_content(), "wanderer", 1, "masher", CONDITIONS["Every fourth, reset"])
    openings = {play.fight: play.bar for play in reversed(log.plays)}
    assert len(openings) > 1
    assert set(openings.values()) == {1}
    assert {play.bar for play in log.plays if play.paid < play.cost} == {4, 8, 12}


def test_a_ratio_is_that_of_the_totals_with_an_interval_over_runs():
    assert interval(ratio([(10, 1), (30, 3), (20, 2)])) == [10, 10, 10]
    assert interval(ratio([(2, 1), (4, 1)])) == [3, 1.04, 4.96]


def test_the_study_compares_six_conditions_and_draws_them(tmp_path, capsys):
    main(["--runs", "2", "--jobs", "1", "--json", "--plot", str(tmp_path / "plot.svg")])
    saved = [
        each["breath_saved_per_fight"][0] for each in json.loads(capsys.readouterr().out).values()
    ]
    assert saved[:2] == [0, 0]
    assert min(saved[2:]) > 1
    assert len(ElementTree.parse(tmp_path / "plot.svg").findall("{*}circle")) == 6
