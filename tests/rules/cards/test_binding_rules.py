from importlib.resources import files
from statistics import median

import pytest

from rules.cards import snapshot
from rules.modes.daydream import Action, IllegalMoveError, Move, Phase, Run, offers, text
from rules.modes.daydream.hard_luck import stomp
from rules.modes.daydream.model import Rarity
from rules.modes.daydream.preview import preview
from tests.rules.cards.table import (
    CONTENT,
    NEWEST,
    cards,
    end_turn,
    fight,
    play,
    play_run,
    play_until,
    played,
    reloaded,
    unmarked,
)
from tools.translations.sources import in_content


@pytest.mark.parametrize("character", ["wanderer", "country"])
def test_each_turn_brings_three_breath_and_five_cards(character):
    run = fight(character=character)
    run.battle.breath = 1
    end_turn(run)
    assert (run.battle.breath, len(run.battle.hand)) == (3, 5)


@pytest.mark.parametrize("content", [CONTENT, NEWEST], ids=["first", "newest"])
@pytest.mark.parametrize("key", ["wanderer", "country"])
def test_most_cards_cost_one(content, key):
    character = content.characters[key]
    found = [card for rarity in Rarity for card in content.pool(character, rarity)]
    for pile in (found, character.deck):
        assert sum(card.cost == 1 for card in pile) > len(pile) / 2


def test_the_resource_is_only_ever_called_breath():
    messages = (message for message, place in in_content() if "daydream" in place)
    words = " ".join([*messages, str(snapshot(fight()))])
    for package in ("rules.modes.daydream", "rules.content.daydream"):
        words += " ".join(f.read_text("utf-8") for f in files(package).iterdir() if f.is_file())
    assert "breath" in words
    assert "energy" not in words.lower()


def test_a_level_up_can_grant_breath_and_it_survives_a_save():
    run = play_until(Run.begin(CONTENT, "wanderer", 1), Phase.LEVEL_UP)
    boon = CONTENT.boons["big_lungs"]
    assert text.describe_boon(CONTENT, boon, 4) == ["+1 Breath"]
    run.boons_offered = [boon]
    run.play(Move(Action.CHOOSE, 0))
    assert play_until(reloaded(run), Phase.BATTLE).battle.breath == 4


def test_the_fifth_level_offers_breath_in_most_runs():
    offered = 0
    for seed in range(20):
        run = Run.begin(CONTENT, "country", seed)
        run.boons = [CONTENT.boons["hardy"]] * 3
        offered += CONTENT.boons["big_lungs"] in offers.boons(run)
    assert offered > 10


def test_bars_4_8_11_and_12_are_free_and_after_12_comes_1():
    run, bars = fight(health=500), []
    for _ in range(14):
        run.battle.hand, run.battle.breath = cards("blow"), 3
        event = played(play(run, "blow"))
        bars.append((event.bar, 3 - run.battle.breath))
    assert bars == [
        *[(1, 1), (2, 1), (3, 1), (4, 0)],
        *[(5, 1), (6, 1), (7, 1), (8, 0)],
        *[(9, 1), (10, 1), (11, 0), (12, 0)],
        *[(1, 1), (2, 1)],
    ]


def test_a_costly_card_is_played_free_with_no_breath_left():
    run = fight("blow blow blow freight_train blow")
    for _ in range(3):
        play(run, "blow")
    assert run.battle.breath == 0
    event = played(play(run, "freight_train"))
    assert (event.bar, event.cost, event.paid, run.battle.breath) == (4, 3, 0, 0)
    with pytest.raises(IllegalMoveError):
        play(run, "blow")


def test_a_card_that_costs_nothing_advances_the_count():
    run = fight("grace_note")
    play(run, "grace_note")
    assert run.hero.bar == 2


def test_a_zero_cost_card_uses_up_a_free_bar_and_refunds_nothing():
    run = fight("grace_note blow", bar=4)
    play(run, "grace_note")
    assert (run.hero.bar, run.battle.breath) == (5, 3)
    assert played(play(run, "blow")).paid == 1


def test_answering_a_cards_question_is_not_a_bar():
    run = fight("riffle blow")
    play(run, "riffle")
    run.play(Move(Action.CHOOSE, 0))
    assert run.hero.bar == 2


def test_the_end_of_a_turn_keeps_the_count():
    run = fight("blow blow")
    play(run, "blow")
    play(run, "blow")
    end_turn(run)
    assert run.hero.bar == 3


@pytest.mark.parametrize("between", [lambda run: run, reloaded], ids=["straight", "saved"])
def test_a_free_card_is_carried_into_the_next_fight(between):
    run = fight("blow", bar=3, health=1)
    play(run, "blow")
    run = between(play_until(between(run), Phase.BATTLE))
    run.battle.hand = cards("wail")
    event = played(play(run, "wail"))
    assert (run.tallies.fights, event.bar, event.paid, run.battle.breath) == (2, 4, 0, 3)


def test_the_count_crosses_into_the_next_act_and_a_new_run_starts_at_bar_1():
    run = fight(bar=11)
    run.begin_act(CONTENT.acts[1])
    assert run.hero.bar == 11
    assert Run.begin(CONTENT, "wanderer", run.seed).hero.bar == 1


def test_the_turnaround_is_free_and_nothing_more():
    run = fight("blow blow", bar=11)
    run.hero.health = 20
    events = play(run, "blow") + play(run, "blow")
    assert [type(event).__name__ for event in events] == ["CardPlayed", "Hurt"] * 2
    battle = run.battle
    assert (battle.hand, run.hero.health, battle.resonance, battle.breath) == ([], 20, 0, 3)


def test_country_has_no_twelve_bar():
    run = fight(character="country", health=500)
    for _ in range(13):
        run.battle.hand, run.battle.breath = cards("brace"), 3
        event = played(play(run, "brace"))
        assert (event.bar, event.paid) == (None, 1)


def test_stomp_rises_by_one_for_each_full_tenth_missing():
    assert [stomp(health, 70) for health in (70, 64, 63, 57, 56, 35, 1)] == [4, 4, 5, 5, 6, 9, 13]


def test_countrys_cards_show_and_deal_the_present_stomp():
    run = fight("double_time", "country")
    run.hero.health = run.hero.max_health // 2
    card, live = run.battle.hand[0], preview(run.battle, 0).lines
    for sentences in (
        text.describe_card(CONTENT, card, 9),
        text.describe_card(CONTENT, card, 0, live),
    ):
        assert unmarked(sentences[0].text) == "Deal 9 damage (Stomp), twice."
    play(run, "double_time")
    assert run.battle.foes[0].health == 82


@pytest.mark.parametrize("character", ["wanderer", "country"])
def test_an_early_fight_is_about_three_turns_and_seven_to_ten_cards(character):
    logs = [play_run(NEWEST, character, seed, "skilled", acts=1) for seed in range(30)]
    fights = [each for log in logs for each in log.fights if each.place == "fight"]
    assert median(each.turns for each in fights) == 3
    assert 7 <= median(each.cards for each in fights) <= 10


def test_a_won_run_passes_three_bosses_and_ends_with_the_priest():
    logs = (play_run(CONTENT, "wanderer", seed, "skilled") for seed in range(30))
    log = next(log for log in logs if log.won)
    bosses = [each for each in log.fights if each.place == "boss"]
    assert [each.act for each in bosses] == [1, 2, 3]
    assert log.fights[-1].foes == "priest"
    assert log.report["level"] > 5
