"""What edition 2's cards and foes do in a fight."""

import pytest

from rules.modes.daydream import Action, Move
from rules.modes.daydream.bots import Skilled
from rules.modes.daydream.events import FoeActed
from tests.rules.cards.table import NEWEST, cards, dream, end_turn, play, reloaded


def play_all(run, names):
    run.battle.breath = 9
    for name in names.split():
        play(run, name)
    return run.battle


def test_an_echo_doubles_one_attack_or_skill_and_takes_one_bar():
    run = dream("vibrato blow blow", bar=5)
    run.battle.echo = 1
    battle = play_all(run, "vibrato blow blow")
    assert (battle.foes[0].health, battle.echo, run.hero.bar) == (82, 0, 8)


def test_the_bot_plans_again_when_junk_that_it_could_not_see_fells_its_target():
    run = dream("sad_song boot_heel", "country", "rattler rattler")
    run.battle.draw += [run.content.cards["garlic"]]
    run.battle.foes[0].health, bot = 11, Skilled()
    aimed = []
    while run.battle.hand:
        aimed.append(move := bot.choose(run))
        run.play(move)
    assert [move.target for move in aimed] == [0, 1]


def test_a_discarded_ghost_note_sounds_without_a_bar_or_a_breath():
    run = dream("fake_it ghost_note")
    play(run, "fake_it")
    run.play(Move(Action.CHOOSE, 0))
    assert (run.battle.foes[0].health, run.hero.bar, run.battle.breath) == (79, 2, 2)


def test_the_end_of_a_turn_sounds_no_ghost_note():
    run = dream("ghost_note")
    end_turn(run)
    assert run.battle.foes[0].health == 100


@pytest.mark.parametrize(("bar", "notes"), [(4, 3), (1, 2), (3, 0), (11, 0), (12, 3)])
def test_walk_up_gives_just_the_notes_that_reach_a_free_bar(bar, notes):
    run = dream("walk_up", bar=bar)
    battle = play_all(run, "walk_up" + " grace_note" * notes)
    assert (battle.hand, battle.next_is_free) == ([], True)


def test_vamp_comes_back_from_free_bars_alone():
    battle = play_all(dream("vamp", bar=11), "vamp vamp vamp")
    assert (battle.hand, battle.played) == ([], cards("vamp", NEWEST))


def test_steps_count_changes_between_attacks_and_skills_within_a_turn():
    run = dream("brace boot_heel boot_heel brace", "country")
    assert play_all(run, "brace boot_heel boot_heel brace").steps == 2
    end_turn(run)
    run.battle.hand = cards("boot_heel", NEWEST)
    assert play_all(run, "boot_heel").steps == 0


def test_steps_are_shown_only_to_a_deck_that_uses_them():
    hands = ("brace boot_heel", "brace boot_heel promenade")
    assert [play_all(dream(hand, "country"), "brace boot_heel").step for hand in hands] == [0, 1]


def test_the_order_of_countrys_first_hand_matters():
    def outcome(order):
        run = dream(order, "country")
        run.hero.health = 55  # One point above a higher Stomp.
        battle = play_all(run, order)
        return 100 - battle.foes[0].health, battle.block, run.hero.health, battle.breath

    good = outcome("broken_string brace heel_and_toe double_time walk_it_off")
    bad = outcome("brace walk_it_off double_time heel_and_toe broken_string")
    assert all(better > worse for better, worse in zip(good, bad, strict=True))


def test_health_that_was_paid_is_won_back_only_once_and_only_that_turn():
    run = dream("barefoot walk_it_off walk_it_off barefoot", "country")
    run.hero.health = 30
    play_all(run, "barefoot walk_it_off walk_it_off barefoot")
    assert run.hero.health == 28
    run.battle.block = 99
    end_turn(run)
    run.battle.hand = cards("walk_it_off", NEWEST)
    play_all(run, "walk_it_off")
    assert run.hero.health == 28


def test_down_a_peg_pays_exactly_enough_and_swagger_lasts_a_turn():
    run = dream("down_a_peg dig_in", "country")
    run.hero.health, run.hero.max_health = 56, 60
    play_all(run, "down_a_peg dig_in")
    assert (run.hero.health, run.stomp) == (54, 7)
    end_turn(run)
    assert run.stomp == 5


def test_being_winded_costs_breath_for_one_turn():
    run = dream("all_nighter", health=900)
    play(run, "all_nighter")
    breaths = [end_turn(run) and run.battle.breath for _ in range(2)]
    assert breaths == [2, 3]


def test_a_dazed_foe_misses_a_turn_and_then_does_what_he_meant_to():
    run = dream("count_the_rice")
    play(run, "count_the_rice")
    assert FoeActed(0, None, None) in end_turn(run)
    assert (run.hero.health, run.battle.foes[0].move) == (run.hero.max_health, "flap")


def test_a_freeloader_feeds_on_free_bars_and_0_cost_cards_alone():
    run = dream("blow blow grace_note", foes="boll_weevil", bar=3)
    grits = [play(run, name) and run.battle.foes[0].grit for name in ("blow", "blow", "grace_note")]
    assert grits == [0, 1, 2]


def test_a_heckler_hits_less_with_each_card_up_to_a_phrase():
    run, threats = dream("quarter_rest " * 6, foes="heckler"), []
    while run.battle.hand:
        threats.append(run.battle.threat(run.battle.foes[0]))
        play(run, "quarter_rest")
    assert threats == [17, 14, 11, 8, 5, 5]


def test_a_bored_foe_guards_against_a_repeated_kind():
    battle = play_all(dream("blow cup_hands blow blow", foes="jukebox"), "blow cup_hands blow blow")
    assert (battle.foes[0].health, battle.foes[0].block) == (82, 2)


def test_a_still_bursts_over_its_neighbours():
    run = dream("blow", foes="moonshine_still barfly")
    run.battle.foes[0].health = 1
    assert play_all(run, "blow").foes[1].health == 90


def test_a_thief_takes_no_more_coins_than_there_are():
    run = dream(foes="toll_keeper")
    run.hero.coins = 3
    end_turn(run)
    assert run.hero.coins == 0


def test_what_happens_once_a_turn_stays_used_through_a_save():
    run = dream("barn_dance brace boot_heel brace", "country")
    play_all(run, "barn_dance brace boot_heel")
    run = reloaded(run)
    before = run.battle.breath
    play(run, "brace")
    assert (before, run.battle.breath) == (7, 6)
