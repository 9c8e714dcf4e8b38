"""Classic's second edition: later nights are harder, and the first twelve are as they were."""

import json

import pytest

from rules.arena.events import CountHurt, UltimateStruck
from rules.content.classic import load_content
from rules.core import InputFrame, encode, parse_json
from rules.modes import new_run, restore_run
from rules.modes.classic.nights import row_of
from rules.runs.session import Session
from tests.rules.arrange import hunting, place, play, pour, slay, until


@pytest.mark.parametrize(("night", "bot"), [(1, "masher"), (10, "masher"), (12, "skilled")])
def test_the_first_twelve_nights_play_as_in_the_first_edition(night, bot):
    old, new = (
        Session(new_run("classic", 4, night=night, edition=edition), bot=bot, nights=1).play_out()
        for edition in (1, 2)
    )
    assert encode(new, 1) == encode(old, 1)


def test_the_table_of_nights_is_unchanged():
    old, new = ([row_of(load_content(each), night) for night in range(1, 60)] for each in (1, 2))
    assert new == old


def test_each_new_enemy_is_announced_once_and_can_be_told_by_sight():
    content = load_content(2)
    news = {night: content.plan(night).newcomers for night in range(1, 41)}
    assert [night for night, breeds in news.items() if breeds] == [13, 16]
    looks = [(breed.figure, breed.mark) for breed in content.breeds.values()]
    assert len(set(looks)) == len(looks)


@pytest.mark.parametrize(
    ("breed", "cost"), [("veteran_pilgrim", 5), ("veteran_farmer", 5), ("blessed_priest", 10)]
)
def test_a_hit_costs_the_same_on_the_fortieth_night(breed, cost):
    run = hunting(night=40, edition=2)
    place(run, breed, 10)
    assert until(run, CountHurt).damage == cost


def test_only_a_blessed_boss_outlives_the_ultimate():
    run = hunting(night=20, edition=2)
    for breed in ("veteran_pilgrim", "priest", "blessed_priest"):
        place(run, breed, 500)
    run.count.wrath = 100
    until(run, UltimateStruck, InputFrame(ultimate=True))
    assert [(each.breed.key, each.hp) for each in run.enemies] == [("blessed_priest", 432)]
    assert run.tally.kills["priest"] == 1


def test_a_bloodlet_of_many_drops_heals_a_point_for_each():
    run = hunting(night=40, edition=2)
    run.blood, run.count.hp = run.quota - 3, 90
    pour(run, 1)
    run.bloodlets[0].worth = 21
    play(run, 30)
    assert (run.blood, run.count.hp, run.count.wrath) == (run.quota, 100, 4)


@pytest.mark.parametrize("seed", [1, 2, 3])
def test_the_masher_does_not_last_two_nights_from_the_thirtieth(seed):
    run = Session(new_run("classic", seed, night=30, edition=2), bot="masher", nights=2).play_out()
    assert run.over


def test_a_floor_full_of_blood_on_night_1000_can_be_saved_and_none_is_lost():
    run = hunting(night=1000, edition=2)
    for _ in range(100):
        slay(run, place(run, "blessed_priest", 450))
    play(run, 1)
    assert len(run.bloodlets) == 1200
    assert sum(each.worth for each in run.bloodlets) == run.tally.blood_dropped == 100 * 3027
    assert restore_run(parse_json(json.dumps(run.snapshot()))).digest() == run.digest()


@pytest.mark.slow
def test_the_skilled_bots_median_run_ends_between_nights_15_and_35():
    runs = [Session(new_run("classic", seed), bot="skilled", nights=60) for seed in range(1, 10)]
    assert 15 <= sorted(each.play_out().night for each in runs)[4] <= 35
