import pytest

from rules.cards import snapshot
from rules.modes.daydream import Action, IllegalMoveError, Move, Phase, Run
from rules.modes.daydream.battle import is_legal
from rules.modes.daydream.events import HERO, AimSpoiled, FoeActed, Hurt
from rules.modes.daydream.model import Look, Tell
from rules.modes.daydream.moves import END_TURN
from rules.modes.daydream.preview import loss_at_turn_end, preview
from tests.rules.cards.table import CONTENT, bot_moves, cards, end_turn, fight, play


def test_block_stops_damage_and_lasts_one_turn():
    run = fight("cup_hands cup_hands cup_hands")
    for _ in range(3):
        play(run, "cup_hands")
    end_turn(run)
    assert (run.hero.health, run.battle.block) == (run.hero.max_health, 0)


def test_grit_hushed_and_shaken_all_count_toward_a_blow():
    run = fight("blow")
    run.battle.grit, run.battle.hushed, run.battle.foes[0].shaken = 2, 1, 1
    play(run, "blow")
    assert run.battle.foes[0].health == 91  # (6 + 2), less a quarter, and half as much again.


def test_the_blues_pass_through_block_and_can_kill_before_the_blow():
    run = fight(health=4)
    run.battle.foes[0].blues, run.battle.foes[0].block = 4, 50
    end_turn(run)
    assert (run.phase, run.hero.health) == (Phase.REWARD, run.hero.max_health)


def test_a_farmer_locks_on_one_turn_and_throws_the_next():
    run = fight(foes="farmer")
    assert FoeActed(0, None, Tell.AIM) in end_turn(run)
    assert run.hero.health == run.hero.max_health
    assert FoeActed(0, Look.GARLIC, None) in end_turn(run)


def test_a_farmer_who_is_hurt_enough_loses_his_aim():
    run = fight(foes="farmer")
    end_turn(run)
    run.battle.hand = cards("blow blow")
    assert AimSpoiled(0) not in play(run, "blow")
    assert AimSpoiled(0) in play(run, "blow")
    assert FoeActed(0, None, Tell.AIM) in end_turn(run)


def test_the_ward_burns_the_turn_after_it_is_painted_even_if_the_priest_is_wounded():
    run = fight(foes="priest")
    end_turn(run)
    run.battle.foes[0].health = 10
    assert FoeActed(0, None, Tell.WARD) in end_turn(run)
    assert FoeActed(0, Look.WARD, None) in end_turn(run)


def test_a_rally_cannot_raise_a_blow_above_what_was_shown():
    run = fight(foes="deacon pilgrim")
    shown = [run.battle.threat(foe) for foe in run.battle.foes]
    assert [e.lost for e in end_turn(run) if isinstance(e, Hurt) and e.who == HERO] == shown


def test_the_mob_flees_when_its_leader_falls():
    run = fight("blow", foes="witchfinder novice", health=5)
    play(run, "blow")
    assert (run.phase, run.tallies.foes) == (Phase.REWARD, 1)


def test_paying_health_never_takes_the_last_point():
    run = fight("barefoot", "country")
    run.hero.health = 1
    play(run, "barefoot")
    assert (run.hero.health, run.phase) == (1, Phase.BATTLE)


def test_resonance_is_spent_only_if_there_is_enough():
    run = fight("shatter hum shatter")
    play(run, "shatter")
    play(run, "hum")
    assert (run.battle.foes[0].health, run.battle.resonance) == (91, 2)
    play(run, "shatter")
    assert (run.battle.foes[0].health, run.battle.resonance) == (70, 0)


def test_held_cards_stay_faded_cards_go_and_the_rest_reshuffle():
    run = fight("freight_train fang blow")
    run.battle.draw = []
    play(run, "fang")
    end_turn(run)
    assert (run.battle.hand, run.battle.faded) == (cards("freight_train blow"), cards("fang"))


def test_a_card_cannot_be_drawn_again_in_the_turn_it_was_played():
    run = fight("catch_breath catch_breath")
    run.battle.draw = []
    play(run, "catch_breath")
    play(run, "catch_breath")
    assert run.legal_moves() == [END_TURN]


@pytest.mark.parametrize("card", ["riffle", "forget", "second_verse", "count_in"])
def test_drawing_or_choosing_from_nothing_resolves_and_the_turn_goes_on(card):
    run = fight(card)
    run.battle.draw = []
    play(run, card)
    assert run.legal_moves() == [END_TURN]
    end_turn(run)
    assert run.battle.hand == cards(card)


def test_a_full_hand_draws_no_more():
    run = fight("trill " + "blow " * 9)
    play(run, "trill")
    assert len(run.battle.hand) == 10


def test_no_amount_of_block_makes_a_fight_endless():
    run = fight(foes="torchbearer")
    while not run.over and run.battle.turn < 60:
        run.battle.block = 200
        end_turn(run)
    assert run.phase is Phase.KILLED


@pytest.mark.parametrize(
    "move", [Move(Action.PLAY, 5), Move(Action.PLAY, 0, 1), Move(Action.HEAL), Move(Action.CHOOSE)]
)
def test_an_illegal_move_is_refused_and_changes_nothing(move):
    run = fight("blow")
    before = snapshot(run)
    with pytest.raises(IllegalMoveError, match="not legal during battle"):
        run.play(move)
    assert snapshot(run) == before


def test_the_quick_check_of_a_move_agrees_with_the_list_of_legal_moves():
    run = Run.begin(CONTENT, "wanderer", 5)
    actions = (Action.PLAY, Action.CHOOSE, Action.END_TURN)
    tries = [Move(a, i, t) for a in actions for i in range(-1, 7) for t in range(-1, 4)]
    for move in bot_moves(run, "masher"):
        if run.battle:
            assert {each for each in tries if is_legal(run.battle, each)} == {*run.legal_moves()}
        run.play(move)


@pytest.mark.parametrize("key", CONTENT.cards)
def test_every_card_does_what_its_preview_says(key):
    owner = CONTENT.cards[key].owner
    run = fight(f"{key} blow", "country" if owner == "country" else "wanderer", "warden pilgrim")
    battle = run.battle
    battle.breath, battle.resonance, battle.grit, battle.foes[0].shaken = 4, 3, 1, 1
    foreseen = preview(battle, 0, 0)
    play(run, key)
    assert foreseen.losses == tuple(100 - foe.health for foe in battle.foes)
    assert foreseen.own_loss == run.hero.max_health - run.hero.health
    now = [effect for effect in CONTENT.cards[key].effects if not effect.on]
    printed = sum(
        line.amount * effect.times
        for effect, line in zip(now, foreseen.lines, strict=True)
        if effect.do == "damage" and line.happens and not effect.to_all
    )
    if not any(effect.to_all for effect in CONTENT.cards[key].effects):
        assert printed == foreseen.losses[0]


def test_looking_ahead_changes_nothing_and_the_forecast_comes_true():
    run = Run.begin(CONTENT, "country", 3)
    for move in bot_moves(run, "masher"):
        if move is not END_TURN:
            run.play(move)
            continue
        before, health = snapshot(run), run.hero.health
        for place in range(len(run.battle.hand)):
            preview(run.battle, place)
        loss = loss_at_turn_end(run.battle)
        run.copy().play(move)
        assert snapshot(run) == before
        events = run.play(move)
        if not run.boons and not any(type(e).__name__ == "Healed" for e in events):
            assert health - run.hero.health == loss
