"""The locks and the ladder."""

from dataclasses import replace

import pytest

from rules.cards import restore, snapshot
from rules.core import DataError, Dice
from rules.modes.daydream import Action, Move, Phase, Run, foe_text, offers
from rules.modes.daydream.chart import Place
from rules.modes.daydream.entry import MODE
from rules.modes.daydream.events import HERO, FoeAnswered
from rules.modes.daydream.ladder import ascended
from rules.modes.daydream.model import Gain, GainKind
from rules.modes.daydream.rewards import grant
from rules.runs.options import Options
from rules.runs.progression import behind
from tests.rules.cards.table import (
    CONTENT,
    NEWEST,
    bot_moves,
    dream,
    end_turn,
    play,
    reloaded,
)
from tests.rules.cards.test_content import with_file
from tests.rules.cards.test_previews import blows

SHUT = tuple(NEWEST.locks)
RUNGS = {rung.key: number for number, rung in enumerate(NEWEST.ladder, 1)}


def findable(run):
    """The keys of the cards and keepsakes that many rewards, pedlars and events turn up."""
    dice, cards, keepsakes = Dice.seeded(1), [], []
    for _ in range(300):
        cards += offers.cards(run, (1, 1, 1), 5, dice) + [each.card for each in offers.wares(run)]
        keepsakes += [each.keepsake for each in offers.curios(run) if each.keepsake]
    keepsakes += offers.keepsakes(run, 99, dice, great=True)
    grant(run, Gain(GainKind.RARE_CARD, 99))
    grant(run, Gain(GainKind.KEEPSAKE, 99))
    cards += run.deck[len(run.character.deck) :]
    return {card.plain_key for card in cards}, {each.key for each in keepsakes + run.keepsakes}


@pytest.mark.parametrize("character", NEWEST.characters)
@pytest.mark.parametrize("locked", [SHUT, SHUT[2:3]])
def test_a_shut_lock_keeps_back_what_it_holds_and_nothing_else(character, locked):
    everything = findable(Run.begin(NEWEST, character, 1))
    left = findable(Run.begin(NEWEST, character, 1, locked=locked))
    for kind, before, after in zip(("cards", "keepsakes"), everything, left, strict=True):
        assert after == before - behind(NEWEST.locks, locked, kind) != before


@pytest.mark.parametrize("character", NEWEST.characters)
def test_the_starting_pools_fill_the_widest_rewards_twice_over(character):
    run = Run.begin(NEWEST, character, 1, locked=SHUT)
    run.hero.inspiration = 99
    widest = run.tuning.offered + run.wider
    assert all(len(offers.card_pool(run, each)) >= 2 * widest for each in offers.RARITIES)
    assert len(offers.keepsakes(run, 99, Dice.seeded(1))) >= 20
    assert len(offers.keepsakes(run, 99, Dice.seeded(1), great=True)) >= 5


def test_nothing_of_the_first_edition_is_locked():
    assert not behind(NEWEST.locks, SHUT, "cards") & set(CONTENT.cards)
    assert (MODE.locks(1), MODE.ladder(1)) == ({}, ())


@pytest.mark.parametrize("card", ["old_standard", "trouble", "kick", "heel_and_toe", "joker"])
def test_a_card_that_something_else_gives_cannot_be_locked(card):
    with pytest.raises(DataError, match=rf"locks\.toml: old_habits\.holds\.cards.*{card}"):
        with_file("locks.toml", lambda raw: raw.replace(b"mesmerise", card.encode()))


def test_an_event_gives_only_cards_that_anybody_may_have():
    choices = [choice for each in NEWEST.happenings.values() for choice in each.choices]
    given = [gain.card for choice in choices for gain in choice.gains if gain.card]
    assert {NEWEST.cards[key].owner for key in given} == {"shared"}


def test_a_run_keeps_its_ascension_and_its_locks_through_every_save():
    options = MODE.settle(Options(3, character="country", ascension=10, locked=SHUT))
    straight = MODE.start(options)
    resumed = MODE.restore(snapshot(straight))
    for move in bot_moves(straight, "masher"):
        assert resumed.play(move) == straight.play(move)
        resumed = reloaded(resumed)
    assert MODE.options_of(resumed) == options
    assert resumed.report() == straight.report()
    assert resumed.report()["ascension"] == 10


def test_a_save_without_them_is_at_the_foot_with_everything_open():
    run = Run.begin(NEWEST, "wanderer", 1)
    data = snapshot(run)
    del data["run"]["ascension"], data["run"]["locked"]
    again = restore(ascended(NEWEST, 10), data)
    assert (again.report(), again.content is NEWEST) == (run.report(), True)


@pytest.mark.parametrize(
    ("content", "field", "value"),
    [
        (NEWEST, "ascension", 11),
        (NEWEST, "ascension", True),
        (CONTENT, "ascension", 1),
        (NEWEST, "locked", ["cellar"]),
    ],
)
def test_an_unknown_ascension_or_lock_is_refused(content, field, value):
    data = snapshot(Run.begin(content, "wanderer", 1))
    data["run"][field] = value
    with pytest.raises(DataError, match=rf"run\.{field}"):
        restore(content, data)
    with pytest.raises(DataError, match=field):
        Run.begin(content, "wanderer", 1, **{field: value})


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [
        ("rest_percent", "rest_percnt", r'bad_mattress\.tuning: unknown field .*"rest_percent"'),
        ('"fight"', '"pedlar"', r"hard_feelings\.habits\.of: expected one of"),
        ('cards = ["garlic"]', "", r"something_you_ate\.habits: expected this"),
    ],
)
def test_a_bad_rung_is_refused_with_its_field(old, new, complaint):
    with pytest.raises(DataError, match=r"^ladder\.toml: " + complaint):
        with_file("ladder.toml", lambda raw: raw.replace(old.encode(), new.encode()))


def grit_after_a_fall(rung):
    run = dream("blow", foes="rattler rattler", health=1, ascension=rung)
    play(run, "blow")
    return run.battle.foes[1].grit


def health_from_a_rest(rung):
    run = Run.begin(NEWEST, "country", 1, ascension=rung)
    run.hero.health, run.hero.max_health, run.phase = 1, 100, Phase.REST
    run.play(Move(Action.HEAL))
    return run.hero.health - 1


def struck_on_bar_9(rung):
    events = play(dream("blow", foes="old_flood", bar=9, ascension=rung), "blow")
    return FoeAnswered(0, "cue") in events


def after_two_quick_attacks(rung):
    run = dream("grace_note grace_note", foes="mule_skinner", ascension=rung)
    play(run, "grace_note")
    play(run, "grace_note")
    return run.battle.foes[0]


def grit_from_turn_6(rung):
    run = dream(foes="rattler", ascension=rung)
    run.battle.turn = 6
    end_turn(run)
    return run.battle.foes[0].grit


def health_in_act_2(rung):
    run = Run.begin(NEWEST, "country", 1, ascension=rung)
    run.hero.health, run.hero.max_health = 20, 100
    run.begin_act(run.content.acts[1])
    return run.hero.health


def blows_after_one_card(rung):
    run = dream("blow", foes="old_flood", ascension=rung)
    play(run, "blow")
    return blows(end_turn(run), HERO)


def begun(rung):
    return Run.begin(NEWEST, "wanderer", 1, ascension=rung)


# A reading for each rung, and what it gives one ascension lower and at the rung.
READINGS = {
    "hard_feelings": (grit_after_a_fall, 0, 2),
    "bad_mattress": (health_from_a_rest, 30, 20),
    "right_on_cue": (struck_on_bar_9, False, True),
    "tourist_prices": (lambda rung: begun(rung).removal_price, 60, 90),
    "everyones_a_critic": (lambda rung: after_two_quick_attacks(rung).block, 0, 2),
    "something_you_ate": (lambda rung: begun(rung).deck[-1].key, "bend", "garlic"),
    "closing_time": (grit_from_turn_6, 0, 1),
    "no_free_lunch": (lambda rung: after_two_quick_attacks(rung).grit, 0, 2),
    "light_sleeper": (health_in_act_2, 100, 60),
    "dead_air": (blows_after_one_card, [10], [16]),
}


@pytest.mark.parametrize("key", RUNGS)
def test_a_rule_holds_from_its_own_rung_to_the_top(key):
    read, without, with_it = READINGS[key]
    assert [read(rung) for rung in (0, RUNGS[key] - 1)] == [without] * 2
    assert [read(rung) for rung in (RUNGS[key], 10)] == [with_it] * 2


def test_a_changed_copy_of_the_content_has_ascensions_of_its_own():
    richer = replace(ascended(begun(1).content, 0), tuning=replace(NEWEST.tuning, starting_coins=7))
    assert [Run.begin(richer, "country", 1, ascension=n).hero.coins for n in (0, 1)] == [7, 7]


def test_the_foes_on_the_map_are_those_of_the_ascension():
    run = begun(10)
    lane = run.exits[0]
    run.chart[0][lane] = replace(run.chart[0][lane], place=Place.ELITE)
    run.play(Move(Action.TRAVEL, lane))
    shown = {trait.icon for trait in foe_text.traits(run.battle, run.battle.foes[0])}
    assert {"feeds", "bored"} <= shown
    assert 9 in run.boss[0].cue
