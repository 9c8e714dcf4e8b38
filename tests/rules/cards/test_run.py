import json
from itertools import pairwise

import pytest

from rules.core import Dice
from rules.modes.daydream import Action, Move, Phase, Run, offers, rewards
from rules.modes.daydream.bots.lookahead import plan_turn
from rules.modes.daydream.chart import Place, draw_chart
from rules.modes.daydream.log import wilson
from rules.modes.daydream.model import GainKind
from rules.modes.daydream.moves import LEAVE
from rules.runs.cli import main
from tests.rules.cards.table import (
    CONTENT,
    NEWEST,
    dream,
    fight,
    play,
    play_run,
    play_until,
    reloaded,
)


@pytest.mark.parametrize("seed", range(25))
def test_every_stop_of_a_map_is_on_a_road_to_the_boss_and_no_roads_cross(seed):
    chart = draw_chart(CONTENT.tuning.map, Dice.seeded(seed))
    for row, following in pairwise(chart):
        roads = [(lane, to) for lane, stop in enumerate(row) if stop for to in stop.exits]
        assert {to for _, to in roads} == {lane for lane, stop in enumerate(following) if stop}
        if following is not chart[-1]:
            assert not any(a < c and b > d for a, b in roads for c, d in roads)
    assert {stop.place for stop in chart[0] if stop} == {Place.FIGHT}
    assert {stop.place for stop in chart[-2] if stop} == {Place.REST}


def test_several_level_ups_queue_and_each_survives_a_save():
    run = fight("blow", health=1)
    rewards.add_fame(run, 75)
    play(run, "blow")
    run.play(LEAVE)
    screens = 0
    while run.phase is not Phase.MAP:
        run = reloaded(run)
        screens += run.phase is Phase.LEVEL_UP
        assert LEAVE not in run.legal_moves()
        run.play(run.legal_moves()[0])
    assert (screens, run.level, len(run.boons)) == (3, 4, 3)


def test_a_rest_heals_or_upgrades():
    run = play_until(Run.begin(CONTENT, "country", 2), Phase.REST)
    run.hero.health, run.hero.max_health = 10, 70
    other, place = run.copy(), run.pickable(GainKind.UPGRADE)[0]
    run.play(Move(Action.HEAL))
    other.play(Move(Action.UPGRADE, place))
    assert (run.hero.health, run.deck[place].upgraded) == (31, False)
    assert (other.hero.health, other.deck[place].upgraded) == (10, True)


def test_the_pedlar_sells_each_ware_once_and_removes_one_card():
    run = Run.begin(CONTENT, "wanderer", 2)
    run.phase, run.wares, run.can_remove = Phase.PEDLAR, offers.wares(run), True
    run.hero.coins = run.wares[1].price + 60
    run.play(Move(Action.BUY, 1))
    assert Move(Action.BUY, 1) not in run.legal_moves()
    run.play(Move(Action.REMOVE, 0))
    assert (run.hero.coins, len(run.deck), run.deck[-1]) == (0, 10, run.wares[1].card)
    assert (run.legal_moves(), run.removal_price) == ([LEAVE], 85)


@pytest.mark.parametrize("key", NEWEST.happenings)
@pytest.mark.parametrize("destitute", [False, True])
def test_no_event_kills_overdraws_or_traps(key, destitute):
    start = Run.begin(NEWEST, "wanderer", 1)
    start.phase, start.seen = Phase.EVENT, [NEWEST.happenings[key]]
    start.hero.inspiration = 0 if destitute else 99
    start.hero.coins = 200
    if destitute:
        start.hero.health, start.hero.coins = 1, 0
        start.deck = [NEWEST.cards["blow+"]] * 5
    for move in start.legal_moves():
        run = start.copy()
        run.play(move)
        while run.phase is not Phase.MAP:
            run.play(run.legal_moves()[0])
        assert run.hero.health > 0
        assert run.hero.coins >= 0


def test_how_a_fight_is_played_does_not_change_its_reward():
    quick, slow = fight("blow", health=1), fight("", health=1)
    slow.play(slow.legal_moves()[-1])
    assert play_until(slow, Phase.REWARD).cards_offered == (
        play_until(quick, Phase.REWARD).cards_offered
    )


def test_the_skilled_bot_walks_to_a_free_bar_for_its_heavy_card():
    run = fight("freight_train blow blow blow")
    for move in plan_turn(run.battle)[:-1]:
        run.play(move)
    assert (run.tallies.cards, run.tallies.breath_saved) == (4, 3)


def test_the_skilled_bot_cannot_see_the_draw_pile():
    run = fight("cape_flourish count_in blow wail")
    plan = plan_turn(run.battle)
    run.battle.draw = [CONTENT.cards["midnight_special"]] * len(run.battle.draw)
    assert plan_turn(run.battle) == plan


def test_the_skilled_bot_plans_no_further_than_a_reshuffle():
    run = dream("wrong_harp blow wail trill")
    run.battle.draw, run.battle.breath = [], 0
    run.hero.bar = 3
    assert plan_turn(run.battle) == [Move(Action.PLAY, 0)]


def test_the_masher_ends_sooner_than_the_skilled_bot():
    fights = {
        bot: sum(len(play_run(CONTENT, "country", seed, bot).fights) for seed in range(6))
        for bot in ("masher", "skilled")
    }
    assert fights["masher"] < fights["skilled"] * 0.7


def test_the_wilson_interval_matches_a_worked_example():
    assert wilson(81, 263) == [0.2553, 0.3662]


@pytest.mark.parametrize("character", ["wanderer", "country"])
def test_simulate_traces_every_card(character, tmp_path, capsys):
    trace = tmp_path / "trace.jsonl"
    flags = "simulate daydream --edition 1 --runs 2 --seed 5 --jobs 1 --json"
    flags += f" --character {character} --trace"
    assert main([*flags.split(), str(trace)]) == 0
    reports = json.loads(capsys.readouterr().out)["runs"]
    lines = [json.loads(line) for line in trace.read_text().splitlines()]
    for number, report in enumerate(reports):
        own = [line for line in lines if line["run"] == number]
        assert len(own) == report["cards_played"]
        for count, line in enumerate(own):
            assert line["bar"] == (count % 12 + 1 if character == "wanderer" else None)
            assert line["paid"] == (0 if line["bar"] in (4, 8, 11, 12) else line["cost"])
