import re
from collections import Counter
from importlib.resources import files

import pytest

from rules.content.daydream import read_content
from rules.core import DataError
from rules.modes.daydream import glossary, text
from rules.modes.daydream.model import Rarity
from tests.rules.cards.table import CONTENT, NEWEST, fight, play, unmarked
from tools.translations.sources import in_content

NEW_CARD = """
[sample]
name = "Sample"
rarity = "common"
kind = "attack"
cost = 1
effects = [{ do = "damage", amount = 5, times = 2 }, { do = "draw", amount = 1, when = "free" }]
upgrade.effects = [{ amount = 7 }]
"""


def with_file(name, change):
    def read(file):
        raw = files("rules.content.daydream").joinpath(file).read_bytes()
        return change(raw) if file == name else raw

    return read_content(read)


def with_card(source):
    return with_file("wanderer.toml", lambda raw: raw + source.encode())


def words(card, content=CONTENT, tr=str):
    return " ".join(unmarked(s.text) for s in text.describe_card(content, card, 4, None, tr))


def test_there_are_enough_cards_and_no_two_play_alike():
    plain = [card for card in CONTENT.cards.values() if not card.upgraded]
    proper = [card for card in plain if card.rarity not in (Rarity.JUNK, Rarity.TOKEN)]
    assert Counter(card.owner for card in proper) == {"wanderer": 31, "country": 31, "shared": 21}
    shapes = {
        (card.cost, tuple((e.do, e.to_all, e.per, e.when, e.on, e.times) for e in card.effects))
        for card in proper
    }
    assert len(shapes) >= 80
    assert all(CONTENT.upgrade(card).upgraded for card in plain)


def shape(row):
    """What is left of a card or a keepsake without its numbers, its cost or its order."""
    effects = Counter(
        (e.do, e.to, e.per, e.when, e.on, e.card, e.rule, e.times > 1, e.spend > 0, bool(e.bars))
        for e in row.effects
    )
    return frozenset(effects.items()), getattr(row, "keywords", None)


def alike(rows):
    shapes = {}
    for row in rows:
        shapes.setdefault(shape(row), []).append(row.key)
    return [keys for keys in shapes.values() if len(keys) > 1]


def test_no_two_of_at_least_208_cards_differ_only_in_their_numbers():
    plain = [card for card in NEWEST.cards.values() if not card.upgraded]
    assert sum(card.rarity not in (Rarity.JUNK, Rarity.TOKEN) for card in plain) >= 208
    assert alike(plain) == []
    assert len({card.name for card in plain}) == len(plain)
    assert ["cup_hands", "long_note", "brace"] in alike(
        card for card in CONTENT.cards.values() if not card.upgraded
    ), "edition 1 had such cards, and the check must find them"


@pytest.mark.parametrize("character", ["wanderer", "country"])
def test_each_character_has_six_ways_to_build(character):
    own = (c for c in NEWEST.cards.values() if c.owner == character and not c.upgraded)
    ways = Counter(card.way for card in own if card.way)
    assert len(ways) >= 6
    assert min(ways.values()) >= 8


def test_there_is_enough_loot_and_a_third_of_it_plays_on_a_characters_rule():
    keepsakes = NEWEST.keepsakes.values()
    own_rule = re.compile(r"\bbar\b|Stomp|Swagger|half your health|[Pp]ay>|you paid|1 health")
    texts = (" ".join(text.describe_keepsake(NEWEST, each, 4)) for each in keepsakes)
    assert len(keepsakes) >= 40
    assert 3 * sum(bool(own_rule.search(each)) for each in texts) >= len(keepsakes)
    assert len(NEWEST.tonics) >= 12
    assert alike(keepsakes) == alike(NEWEST.tonics.values()) == []


def test_each_act_has_its_own_place_and_foes_and_two_bosses():
    casts = []
    for act in NEWEST.acts:
        met = {foe for group in act.openers + act.fights + act.elites + act.bosses for foe in group}
        called = {move.summon for foe in met for move in foe.moves.values() if move.summon}
        casts.append({foe.key for foe in met} | called)
        assert len(act.bosses) == 2
    assert sum(map(len, casts)) == len(set().union(*casts)) == len(NEWEST.foes) >= 30
    assert len({act.setting for act in NEWEST.acts}) == 3


def test_every_choice_of_at_least_30_events_tells_what_came_of_it():
    choices = [choice for each in NEWEST.happenings.values() for choice in each.choices]
    assert len(NEWEST.happenings) >= 30
    assert len({choice.outcome for choice in choices} - {""}) == len(choices)


def test_there_are_enough_encounters():
    def count(*pools):
        return len({each for act in CONTENT.acts for pool in pools for each in getattr(act, pool)})

    assert len(CONTENT.acts) == 3
    assert count("openers", "fights") >= 12
    assert min(count("elites"), count("bosses")) >= 3


def test_three_effects_with_one_trigger_read_as_a_list():
    said = "As you start each turn: pay 1 health, gain 1 Breath and draw a card."
    assert words(NEWEST.cards["devils_due"], NEWEST) == said


def test_a_new_card_needs_no_code():
    content = with_card(NEW_CARD)
    card = content.cards["sample+"]
    assert words(card, content) == "Deal 7 damage, twice. On a free bar: draw a card."
    run = fight(bar=4)
    run.battle.hand = [card]
    play(run, "sample+")
    assert (run.battle.foes[0].health, len(run.battle.hand)) == (86, 1)


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [
        ("cost = 1", 'cost = "one"', "sample.cost: expected a whole number"),
        ("cost = 1", "cost = -1", "sample.cost: expected a whole number from 0 to 9"),
        ("cost = 1", "", "sample.cost: it is missing"),
        ("cost = 1", "cost = 1\nkeyword = []", 'sample: unknown field .*"keywords"'),
        ('"damage"', '"damge"', r'sample.effects\[0\].do: .*did you mean "damage"'),
        ('"draw"', '"conjure", card = "x"', r"sample.effects\[1\].card: expected a known name"),
        ('when = "free"', 'on = "turn_end"', r"sample.effects\[1\].on: only a card of kind"),
        ('when = "free"', "times = 2", r"sample.effects\[1\].times: only damage"),
        ("amount = 7", "amount = 5", "sample.upgrade: it changes nothing"),
        ("amount = 7", "amount = 1.5", r"sample.upgrade.effects\[0\].amount"),
        ("upgrade.effects = [{ amount = 7 }]", "", "sample.upgrade: it is missing"),
        ("cost = 1", "cost = = 1", r".*line \d+"),
        ("cost = 1", "cost = " + "[" * 5000, "it is nested deeper"),
        ("cost = 1", "#" * 300_000, "it is larger than the limit"),
    ],
    ids=lambda value: value[:24],
)
def test_a_bad_card_is_refused_with_its_file_name_and_field(old, new, complaint):
    with pytest.raises(DataError, match="^wanderer.toml: " + complaint):
        with_card(NEW_CARD.replace(old, new))


def test_a_card_name_cannot_be_used_twice():
    with pytest.raises(DataError, match=r"shared\.toml: fang: wanderer\.toml has a row"):
        with_card(NEW_CARD.replace("[sample]", "[fang]"))


def test_a_bad_encounter_is_refused_with_its_place():
    with pytest.raises(DataError, match=r'acts\.toml: crossroads\.openers\[0\].*"scarecrow"'):
        with_file("acts.toml", lambda raw: raw.replace(b'"scarecrow"', b'"scarecraw"'))


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_card_file_saved_on_windows_reads_the_same(encoding):
    content = with_file(
        "shared.toml", lambda raw: raw.decode().replace("\n", "\r\n").encode(encoding)
    )
    assert content.cards["fang"].effects == CONTENT.cards["fang"].effects


def test_all_generated_text_is_in_the_list_for_translators():
    asked = set()

    def tr(message):
        asked.add(message)
        return message

    for card in NEWEST.cards.values():
        text.card_name(card, tr)
        assert len(words(card, NEWEST, tr)) <= 90, "it would not fit on the card"
    for boon in NEWEST.boons.values():
        assert text.describe_boon(NEWEST, boon, 4, tr)
    for keepsake in NEWEST.keepsakes.values():
        assert text.describe_keepsake(NEWEST, keepsake, 4, tr)
    for tonic in NEWEST.tonics.values():
        assert text.describe_tonic(NEWEST, tonic, 4, tr)
    for happening in NEWEST.happenings.values():
        for choice in happening.choices:
            text.describe_choice(NEWEST, choice, tr)
    for character in NEWEST.characters.values():
        assert text.describe_inspiration(NEWEST, character, tr)
    assert asked <= {message for message, _ in in_content()}


def test_every_marked_word_on_a_card_has_its_tip():
    for card in NEWEST.cards.values():
        marked = " ".join(s.text for s in text.describe_card(NEWEST, card, 4)).lower()
        terms = {glossary.SPELLINGS[word] for word in re.findall("<(.*?)>", marked)}
        assert terms <= set(glossary.terms_on(card)), card.key
