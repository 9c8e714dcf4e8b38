"""The generated words, as a new player would read them."""

import re
from dataclasses import replace

import pytest

from rules.modes.daydream import glossary, text
from rules.modes.daydream.vocabulary import Effect, Verb, When
from tests.rules.cards.table import CONTENT, unmarked


def words(card):
    sentences = text.describe_card(CONTENT, card, 4)
    return " ".join(unmarked(each.text) for each in sentences).replace("\N{NO-BREAK SPACE}", " ")


@pytest.mark.parametrize(
    ("card", "reading"),
    [
        ("showstopper", "Deal 16 damage. If the target is Shaken: deal 12 more damage."),
        ("stand_firm", "Gain 9 Block. At half your health or less: gain 6 more Block."),
        ("bat_swarm", "Deal 3 damage to all enemies, 3 times."),
        ("double_time", "Deal 4 damage (Stomp), twice."),
        ("porch_boards", "Deal 6 damage (Stomp + 2) to all enemies."),
        ("hush", "Give all enemies 2 Hushed. Gain 5 Block."),
        ("grudge", "Whenever you pay health: gain 2 Grit. Now pay 2 health."),
        ("barbed_wire", "Each time an enemy strikes you: deal 5 damage back."),
        ("hunker_down", "Gain 15 Block. Next turn: gain 9 Block."),
        (
            "shatter",
            "Deal 9 damage. Spend 2 Resonance, if you can, to also deal 12 damage to all enemies.",
        ),
    ],
)
def test_a_card_says_what_it_does(card, reading):
    assert words(CONTENT.cards[card]) == reading


def test_an_effect_after_a_condition_does_not_read_as_part_of_it():
    effects = (Effect(Verb.DRAW, 1, when=When.FREE), Effect(Verb.BLOCK, 3))
    card = replace(CONTENT.cards["blow"], effects=effects)
    assert words(card) == "On a free bar: draw a card. Either way, gain 3 Block."


def test_all_always_says_of_what():
    texts = [words(card) for card in CONTENT.cards.values()]
    for boon in CONTENT.boons.values():
        texts += map(unmarked, text.describe_boon(CONTENT, boon, 4))
    assert [each for each in texts if re.search(r"\ball\b(?! enemies| Resonance)", each)] == []


def test_an_event_says_what_is_lost_and_what_is_left_to_chance():
    gains = CONTENT.happenings["stranger"].choices[0].gains
    assert [text.describe_gain(CONTENT, gain) for gain in gains] == [
        "Lose 7 max health",
        "Add a random rare card to your deck",
        "Choose a card to upgrade",
    ]


def test_countrys_rule_says_what_stomp_does():
    assert "Stomp sets the damage or Block" in glossary.TERMS["hard_luck"].meaning
