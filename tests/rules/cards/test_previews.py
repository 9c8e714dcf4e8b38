"""What the game shows before a move is what the move then does."""

import pytest

from rules.core import Dice
from rules.modes.daydream import Action, Move, Phase, foe_text, preview, snapshot
from rules.modes.daydream.events import HERO, FoeActed, FoeAnswered, Gained, Hurt, TurnBegan
from rules.modes.daydream.ladder import ascended
from rules.modes.daydream.model import Kind
from rules.modes.daydream.moves import END_TURN
from rules.modes.daydream.vocabulary import Verb
from tests.rules.cards.table import NEWEST, cards, dream, end_turn, play

TOP = ascended(NEWEST, 10)


def blows(events, who):
    return [e.lost + e.blocked for e in events if isinstance(e, Hurt) and e.who == who]


@pytest.mark.parametrize("key", [key for key in NEWEST.cards if not key.endswith("+")])
def test_the_numbers_printed_on_a_card_are_the_ones_that_happen(key):
    country = NEWEST.cards[key].owner == "country"
    for card, bar, foe in ((key, 4, "bouncer"), (f"{key}+", 9, "hobo_ghost"), (key, 7, "crow")):
        who, bar = ("country", None) if country else ("wanderer", bar - 1)
        opener = "cup_hands" if foe == "crow" else "barefoot" if country else "blow"
        run = dream(f"{opener} {card} mud", who, foe, bar=bar, health=900)
        battle = run.battle
        play(run, opener)
        battle.breath, battle.resonance, battle.grit, run.hero.health = 4, 3, 1, 25
        battle.foes[0].shaken = battle.foes[0].blues = 2
        health, foreseen = battle.foes[0].health, preview.preview(battle, 0, 0)
        events = run.play(Move(Action.PLAY))
        now = [effect for effect in NEWEST.cards[card].effects if not effect.on]
        shown = [
            (e, line.amount) for e, line in zip(now, foreseen.lines, strict=True) if line.happens
        ]
        hits = [n for effect, n in shown if effect.do is Verb.DAMAGE for _ in range(effect.times)]
        # A Groove may go on to set itself off, which the losses below count in.
        groove = NEWEST.cards[card].kind is Kind.GROOVE
        assert blows(events, 0)[: len(hits) if groove else None] == hits
        for verb in (Verb.BLOCK, Verb.BLUES, Verb.BREATH, Verb.RESONANCE, Verb.SWAGGER):
            gained = [e.amount for e in events if isinstance(e, Gained) and e.what == verb]
            printed = [n for effect, n in shown if effect.do is verb and n]
            assert [n for n in gained if n > 0][: len(printed) if groove else None] == printed
        assert foreseen.losses == (health - battle.foes[0].health,)
        assert foreseen.own_loss == max(0, 25 - run.hero.health)


def play_watching(run, dice, moves):
    """Random moves, each held to its forecast."""
    battle = run.battle
    for _ in range(moves):
        if run.phase is not Phase.BATTLE:
            return
        legal = run.legal_moves()
        move = dice.choice(legal[:-1] or legal)
        healths, own = [foe.health for foe in battle.foes], run.hero.health
        if move == END_TURN:
            loss, events = preview.loss_at_turn_end(battle), end_turn(run)
            turn = next((i for i, e in enumerate(events) if isinstance(e, TurnBegan)), None)
            assert loss == sum(
                e.lost for e in events[:turn] if isinstance(e, Hurt) and e.who == HERO
            )
        elif move.action is Action.CHOOSE:
            run.play(move)
        else:
            if move.action is Action.DRINK:
                foreseen = preview.tonic(battle, move.index)
            else:
                foreseen = preview.preview(battle, move.index, move.target)
            run.play(move)
            lost = (was - foe.health for was, foe in zip(healths, battle.foes, strict=True))
            assert foreseen.losses == tuple(lost)
            assert battle.over or foreseen.own_loss == max(0, own - run.hero.health)


def shuffled_dream(dice, character, foes, keepsakes="", ascension=0):
    run = dream("", character, foes, keepsakes=keepsakes, health=70, ascension=ascension)
    pool = [card for card in NEWEST.cards.values() if card.owner in (character, "shared")]
    run.battle.draw, run.battle.hand = dice.sample(pool, 12), dice.sample(pool, 6)
    run.hero.tonics = tuple(dice.sample(list(NEWEST.tonics.values()), 2))
    return run


@pytest.mark.parametrize("key", NEWEST.keepsakes)
def test_forecasts_come_true_with_each_keepsake(key):
    dice = Dice.seeded(1, key)
    owner = NEWEST.keepsakes[key].character
    for character in [owner] if owner else NEWEST.characters:
        foes = " ".join(dice.sample(list(NEWEST.foes), 2))
        play_watching(shuffled_dream(dice, character, foes, key), dice, 25)


@pytest.mark.parametrize("ascension", [0, 10])
@pytest.mark.parametrize("key", NEWEST.foes)
def test_forecasts_come_true_against_each_foe(key, ascension):
    dice = Dice.seeded(2, key)
    for character in NEWEST.characters:
        play_watching(shuffled_dream(dice, character, f"{key} crow", "", ascension), dice, 20)


@pytest.mark.parametrize(("ascension", "turn"), [(0, 1), (10, 8)])
@pytest.mark.parametrize("key", NEWEST.foes)
def test_each_move_of_a_foe_strikes_for_what_its_intent_shows(key, ascension, turn):
    for played, move in enumerate(NEWEST.foes[key].moves):
        run = dream("quarter_rest " * (played % 5), foes=key, ascension=ascension)
        battle, foe = run.battle, run.battle.foes[0]
        battle.turn = turn
        battle.act, foe.move, foe.grit, battle.shaken = NEWEST.acts[2], move, 1, played % 2
        run.hero.health = run.hero.max_health = 900
        while battle.hand:
            play(run, "quarter_rest")
        labels = {part.icon: part.label for part in foe_text.intent(battle, foe)}
        damage, _, times = labels.get("attack", "").partition("\N{MULTIPLICATION SIGN}")
        assert labels, "a foe never keeps its move to itself"
        events = end_turn(run)
        assert blows(events, HERO) == ([int(damage)] * int(times or 1) if damage else [])
        if warning := labels.get("aim") or labels.get("ward"):
            assert FoeActed(0, None, NEWEST.foes[key].moves[move].tell) in events
            battle.cards_this_turn = 0
            assert warning == f"Next: {foe_text.intent(battle, foe)[0].label}"


@pytest.mark.parametrize("character", NEWEST.characters)
@pytest.mark.parametrize("key", [key for key, foe in TOP.foes.items() if foe.cue])
def test_a_cue_comes_on_the_card_that_its_badge_counts_down_to(key, character):
    run, cues = dream("", character, key, health=900, ascension=10), 0
    for _ in range(12):
        run.battle.hand, run.battle.breath = cards("mud", NEWEST), 1
        damage, due = map(
            int, foe_text.traits(run.battle, run.battle.foes[0])[0].label.split(" in ")
        )
        events = play(run, "mud")
        assert blows(events, HERO) == [damage] * (due == 1)
        cues += FoeAnswered(0, "cue") in events
    assert cues == len(TOP.foes[key].cue)


def test_a_preview_changes_nothing():
    run = shuffled_dream(Dice.seeded(3), "country", "metronome barfly", "horseshoe dance_card")
    before = snapshot(run)
    for place in range(len(run.battle.hand)):
        preview.preview(run.battle, place)
    preview.tonic(run.battle, 0)
    preview.loss_at_turn_end(run.battle)
    assert snapshot(run) == before
