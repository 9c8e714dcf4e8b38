import re
from statistics import fmean

import pytest

from rules.core import Dice
from rules.modes.daydream import Action, Move, Phase, Run
from rules.modes.daydream.bots import Skilled
from tests.rules.cards.table import NEWEST, dream
from tools.daydream_balance import depth, worth
from tools.daydream_balance.__main__ import main
from tools.daydream_balance.fit import NOTHING, Given, Trial, fit


def test_a_bot_with_a_way_takes_that_ways_card():
    run = Run.begin(NEWEST, "wanderer", 1)
    run.phase, run.cards_offered = Phase.REWARD, [NEWEST.cards[k] for k in ("sob", "home_key")]
    assert Skilled("ghost notes").choose(run) == Move(Action.CHOOSE, 0)
    assert Skilled("the changes").choose(run) == Move(Action.CHOOSE, 1)


def test_the_fit_finds_known_worths_under_noise_and_unlike_starts():
    dice, truth = Dice.seeded(1), {NOTHING: 0, "good": 3, "idle": 0, "bad": -2}

    def trial(level):
        keys = [dice.choice(list(truth)) for _ in range(3)]
        score = level + sum(truth[key] for key in keys) + dice.uniform(-5, 5)
        return Trial(tuple(Given("slot", key) for key in keys), score)

    fits = [fit([[trial(100 * start) for _ in range(5)] for start in range(30)]) for _ in range(60)]
    found = [(each.gain - truth[key], each.margin) for f in fits for (_, key), each in f.items()]
    assert len(found) == 180
    assert max(margin for _, margin in found) < 1.2
    assert 0.9 < fmean(abs(miss) < margin for miss, margin in found) < 0.99


def test_depth_is_what_a_careless_order_loses():
    def study(hand):
        return depth.study(dream(hand, foes="rattler").battle, Dice.seeded(1))

    assert study("blow blow") == (0, 0)
    assert study("blow wail") == (1.5, 1.5)  # Blow deals 3 more after Wail, in one order of two.
    assert study("blow blow blow mud").over_reordering == 0  # Mud on the free bar costs nothing.


@pytest.mark.parametrize(
    ("study", "line"),
    [
        ("alone", r"urn: won 0 of 1, 0\.0% \(0\.0% to 79\.3%\)"),
        ("starting", r"masher: won 0 of 1, .*; 0 stuck; "),
        ("fights", r"any deck, \w+: [-+]\d+\.\d \(within \S+\) in \d+ trials"),
        ("keepsakes", r"keepsake, \w+: [-+]\d+\.\d \(within "),
    ],
)
def test_a_study_prints_its_lines(study, line, monkeypatch, capsys):
    monkeypatch.setattr(worth, "TRIALS", 2)
    main(f"{study} --runs 1 --seed 2 --character country --jobs 1 --only urn".split())
    assert re.search(f"^country, {line}", capsys.readouterr().out, re.MULTILINE)


def test_an_unknown_subject_is_refused(capsys):
    with pytest.raises(SystemExit):
        main(["ladder", "--only", "cellar"])
    assert "--only: cellar is no rung" in capsys.readouterr().err
