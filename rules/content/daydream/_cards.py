"""Reading cards, and what is made of cards and effects: characters, boons and events."""

from collections.abc import Collection, Mapping
from itertools import zip_longest

from rules.content.daydream._table import Table
from rules.modes.daydream.model import (
    AT_FOES,
    CHOICES,
    LASTING,
    Boon,
    Card,
    Character,
    Choice,
    Effect,
    Gain,
    Gift,
    Happening,
    Keyword,
    Kind,
    On,
    Per,
    Rarity,
    Rule,
    Verb,
    When,
)

MAX_EFFECTS = 4  # What fits on a card.
MAX_CHOICES = 3

_NEED_A_TARGET = (When.SHAKEN, When.ATTACKING, When.FATAL)
_CAN_BE_LOST = (Gift.HEALTH, Gift.MAX_HEALTH, Gift.COINS)


def read_cards(files: Mapping[str, Table]) -> dict[str, Card]:
    """Each card of each owner's file, plain and upgraded."""
    known = [name + plus for file in files.values() for name in file.names() for plus in ("", "+")]
    cards: dict[str, Card] = {}
    for owner, file in files.items():
        for key, row in file.entries():
            if key in cards:
                file.refuse(key, f"{cards[key].owner}.toml has a card of this name too")
            upgrade = row.table("upgrade")
            plain = cards[key] = _card(key, owner, row, known)
            better = cards[key + "+"] = _card(key + "+", owner, _upgraded(row, upgrade), known)
            if all(
                getattr(plain, part) == getattr(better, part)
                for part in ("cost", "keywords", "effects")
            ):
                row.refuse("upgrade", "it changes nothing")
    return cards


def _upgraded(row: Table, upgrade: Table) -> Table:
    """The card with its upgrade laid over it. Effects are matched by position."""
    changes = [each.values for each in upgrade.tables("effects")]
    upgrade.number("cost", 0)
    upgrade.items("keywords")
    upgrade.finish()
    pairs = zip_longest(row.items("effects"), changes, fillvalue=dict[str, object]())
    effects = [plain | change for plain, change in pairs]
    return Table(row.file, upgrade.path, row.values | upgrade.values | {"effects": effects})


def _card(key: str, owner: str, row: Table, known: Collection[str]) -> Card:
    kind, tables = row.member("kind", Kind), row.tables("effects")
    effects = tuple(_effect(each, known) for each in tables)
    if len(effects) > MAX_EFFECTS or not (effects or kind is Kind.JUNK):
        row.refuse("effects", f"expected 1 to {MAX_EFFECTS} effects")
    for table, effect in zip(tables, effects, strict=True):
        if effect.on in LASTING and kind is not Kind.GROOVE:
            table.refuse("on", f'only a card of kind "groove" can wait for {effect.on}')
        if effect.on is On.FIGHT_START:
            table.refuse("on", "no card is in play when a fight starts")
        if effect.do in CHOICES and table is not tables[-1]:
            table.refuse("do", f"{effect.do} asks the player, so it must be the last effect")
    return Card(
        key,
        row.text("name"),
        owner,
        row.text("picture", key.removesuffix("+")),
        kind,
        row.member("rarity", Rarity),
        row.number("cost", high=9),
        frozenset(map(Keyword, row.keys("keywords", list(Keyword)))),
        effects,
        any(effect.on is None and _needs_a_target(effect) for effect in effects),
    )


def _needs_a_target(effect: Effect) -> bool:
    at_one_foe = effect.do in AT_FOES and not effect.to_all
    return at_one_foe or effect.when in _NEED_A_TARGET or effect.per is Per.BLUES


def _effect(row: Table, cards: Collection[str]) -> Effect:
    verb, per = row.member("do", Verb), row.maybe("per", Per)
    effect = Effect(
        verb,
        row.number("amount", 0 if per else None, low=0 if per else 1),
        row.number("times", 1, 1, 20),
        row.key("to", ("one", "all"), "one") == "all",
        per,
        row.number("each", 1, 1, 99),
        row.maybe("when", When),
        row.number("spend", 0),
        row.maybe("on", On),
        row.key("card", cards, None if verb is Verb.CONJURE else ""),
    )
    row.finish()
    misplaced = {
        "times": (effect.times > 1 and verb is not Verb.DAMAGE, "only damage repeats"),
        "to": (effect.to_all and verb not in AT_FOES, f"{verb} is not aimed at foes"),
        "each": (effect.each > 1 and not per, 'it needs a "per"'),
        "card": (effect.card and verb is not Verb.CONJURE, "only conjure makes a card"),
        "when": (effect.when and effect.on, 'an effect has "when" or "on", not both'),
        "per": (effect.on and per in (Per.BAR, Per.BLUES), f'{per} cannot go with "on"'),
        "do": (effect.on and verb in CHOICES, f'{verb} cannot go with "on"'),
        "on": (effect.on is On.PAYMENT and verb is Verb.PAY, "paying for paying would never end"),
    }
    for name, (wrong, trouble) in misplaced.items():
        if wrong:
            row.refuse(name, trouble)
    if effect.on not in (None, On.STRUCK) and _needs_a_target(effect):
        row.refuse("to", f'nobody is targeted on {effect.on}, so it must be "all"')
    return effect


def _gains(row: Table, cards: Collection[str], *, losses: bool) -> tuple[Gain, ...]:
    gains = []
    for each in row.tables("gains"):
        gift = each.member("do", Gift)
        amount = each.number("amount", 1, -999 if losses and gift in _CAN_BE_LOST else 1)
        gains.append(Gain(gift, amount, each.key("card", cards, None if gift is Gift.CARD else "")))
        each.finish()
    return tuple(gains)


def read_characters(file: Table, cards: Mapping[str, Card]) -> dict[str, Character]:
    return {
        key: Character(
            key,
            row.text("name"),
            row.text("blurb"),
            row.member("rule", Rule),
            row.number("health", low=1),
            tuple(cards[card] for card in row.keys("deck", cards, needed=True)),
        )
        for key, row in file.entries()
    }


def read_boons(file: Table, cards: Collection[str], characters: Collection[str]) -> dict[str, Boon]:
    boons = {}
    for key, row in file.entries():
        effects = tuple(_effect(each, cards) for each in row.tables("effects"))
        if any(effect.on not in LASTING for effect in effects):
            row.refuse("effects", 'each needs an "on" that lasts')
        boons[key] = Boon(
            key,
            row.text("name"),
            row.text("icon"),
            row.key("character", characters, ""),
            row.flag("great"),
            row.number("limit", 1, 1),
            _gains(row, cards, losses=False),
            effects,
        )
    return boons


def read_happenings(file: Table, cards: Collection[str]) -> dict[str, Happening]:
    happenings = {}
    for key, row in file.entries():
        choices = []
        for each in row.tables("choices", needed=True):
            choices.append(Choice(each.text("label"), _gains(each, cards, losses=True)))
            each.finish()
        if len(choices) > MAX_CHOICES:
            row.refuse("choices", f"expected at most {MAX_CHOICES}")
        name, picture, story = (row.text(field) for field in ("name", "picture", "story"))
        happenings[key] = Happening(key, name, picture, story, tuple(choices))
    return happenings
