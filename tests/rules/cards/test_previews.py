"""What the game shows before a move is what the move then does."""

import pytest

from rules.cards import snapshot
from rules.core import Dice
from rules.modes.daydream import Action, Move, Phase, foe_text, preview
from rules.modes.daydream.events import (
    HERO,
    CardDrawn,
    FoeActed,
    FoeAnswered,
    Gained,
    Healed,
    Hurt,
    TurnBegan,
)
from rules.modes.daydream.glossary import STATUSES
from rules.modes.daydream.ladder import ascended
from rules.modes.daydream.model import Kind
from rules.modes.daydream.moves import END_TURN
from rules.modes.daydream.vocabulary import Verb, When
from tests.rules.cards.table import NEWEST, cards, dream, end_turn, play

TOP = ascended(NEWEST, 10)
GAINED = [Verb(each) for each in STATUSES if each != "step"] + [Verb.BLOCK, Verb.BREATH, Verb.COINS]


def blows(events, who):
    return [e.lost + e.blocked for e in events if isinstance(e, Hurt) and e.who == who]


def staged(card, bar=7, foe="crow", opener="blow"):
    """A fight in which `opener` has been played, and the card is next, on this bar."""
    who = NEWEST.cards[card].character or "wanderer"
    run = dream(f"{opener} {card} mud", who, foe, health=900)
    battle = run.battle
    play(run, opener)
    run.hero.bar = run.hero.bar and bar
    battle.breath, battle.resonance, battle.grit, run.hero.health = 4, 4, 1, 25
    battle.foes[0].shaken = battle.foes[0].blues = 2
    return run


def play_as_printed(run):
    """Play the first card of the hand, hold it to its preview, and return that."""
    card, foe, own = run.battle.hand[0], run.battle.foes[0], run.hero.health
    health, foreseen = foe.health, preview.preview(run.battle, 0, 0)
    events = run.play(Move(Action.PLAY))
    lines = zip(card.at_once, foreseen.lines, strict=True)
    shown = [(effect, line.amount) for effect, line in lines if line.happens]
    hits = [n for effect, n in shown if effect.do is Verb.DAMAGE for _ in range(effect.times)]
    # A Groove may go on to set itself off, which the losses below count in.
    groove = card.kind is Kind.GROOVE
    assert blows(events, 0)[: len(hits) if groove else None] == hits
    for verb in GAINED:
        gained = [e.amount for e in events if isinstance(e, Gained) and e.what == verb]
        printed = [n for effect, n in shown if effect.do is verb and n]
        assert [n for n in gained if n > 0][: len(printed) if groove else None] == printed
    mended = sum(n for effect, n in shown if effect.do in (Verb.HEAL, Verb.GROW))
    if Verb.RECOUP not in (effect.do for effect, _ in shown):
        assert sum(e.amount for e in events if isinstance(e, Healed)) == mended
    if not groove and {effect.do for effect, _ in shown}.isdisjoint((Verb.FETCH, Verb.MIMIC)):
        comes = [n for effect, n in shown if effect.do in (Verb.DRAW, Verb.CONJURE)]
        comes += [1 for effect, _ in shown if effect.do is Verb.AGAIN]
        assert sum(isinstance(e, CardDrawn) for e in events) == sum(comes)
    assert foreseen.losses == (health - foe.health,)
    assert foreseen.own_loss == max(0, own - run.hero.health)
    return foreseen


@pytest.mark.parametrize("key", [key for key in NEWEST.cards if not key.endswith("+")])
def test_the_numbers_printed_on_a_card_are_the_ones_that_happen(key):
    opener = "barefoot" if NEWEST.cards[key].owner == "country" else "blow"
    play_as_printed(staged(key, 4, "bouncer", opener))
    play_as_printed(staged(f"{key}+", 9, "hobo_ghost", opener))
    play_as_printed(staged(key, 7, "crow", "cup_hands"))


def meet(run, effect):
    """Change a staged fight so that the effect's condition holds."""
    battle, foe, hero = run.battle, run.battle.foes[0], run.hero
    first_blow = preview.preview(battle, 0, 0).lines[0].amount
    owner, field, value = {
        None: (hero, "bar", effect.bars[0] if effect.bars else hero.bar),
        When.FREE: (hero, "bar", 8),
        When.LEAD_IN: (hero, "bar", 3),
        When.TURNAROUND: (hero, "bar", 11),
        When.NOT_FREE: (hero, "bar", 2),
        When.AFTER_FREE: (hero, "bar", 1),
        When.LOW: (hero, "health", 20),
        When.FIRST: (battle, "cards_this_turn", 0),
        When.PAID: (battle, "paid_this_turn", True),
        When.AFTER_ATTACK: (battle, "setlist", (NEWEST.cards["blow"],)),
        When.AFTER_SKILL: (battle, "setlist", (NEWEST.cards["brace"],)),
        When.ROSE: (battle, "first_stomp", 4),
        When.ODD: (battle, "swagger", 1 - battle.stomp % 2),
        When.EVEN: (battle, "swagger", battle.stomp % 2),
        When.BREATHLESS: (battle, "breath", battle.hand[0].cost),
        When.EMPTY_HAND: (battle, "hand", battle.hand[:1]),
        When.JUNK: (battle, "hand", [*battle.hand, NEWEST.cards["trouble"]]),
        When.NO_BLOCK: (battle, "block", 0),
        When.ALONE: (battle, "foes", [foe]),
        When.SHAKEN: (foe, "shaken", 1),
        When.BLUE: (foe, "blues", 1),
        When.ATTACKING: (foe, "move", "peck"),
        When.RESTING: (foe, "dazed", 1),
        When.FATAL: (foe, "health", first_blow),
        When.WOUNDED: (foe, "health", 450),
        When.UNHURT: (foe, "health", 900),
    }[effect.when]
    setattr(owner, field, value)


@pytest.mark.parametrize(
    "key", [key for key, card in NEWEST.cards.items() if any(e.may_fail for e in card.at_once)]
)
def test_what_a_card_prints_for_a_condition_that_is_met_happens(key):
    for place, effect in enumerate(NEWEST.cards[key].at_once):
        if effect.may_fail:
            run = staged(key)
            meet(run, effect)
            assert play_as_printed(run).lines[place].happens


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
