"""The reader of content tables, editions as data, and saves that outlive their classes."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from math import pi
from typing import Annotated

import pytest

from rules.core import (
    Between,
    ContentError,
    DataError,
    Keyed,
    MissingContentError,
    decode,
    encode,
    require,
    saved,
)
from rules.core.tables import Angle, Duration, KeyOf, Library, Words


@dataclass(frozen=True)
class Blow(Keyed):
    damage: Annotated[int, Between(1, 99)]
    arcs: tuple[Angle, ...] = ()


@dataclass(frozen=True)
class Weapon(Keyed):
    period: Duration


@dataclass(frozen=True)
class Hunter(Keyed):
    name: Words
    hp: int
    weapon: Weapon | None = None
    blows: Mapping[str, Blow] = field(default_factory=dict)
    calls: Annotated[str, KeyOf("Hunter")] = ""

    def check(self):
        require(self.calls != self.key, "calls", "he cannot call himself")


HUNTERS = """
[pilgrim]
name = "Pilgrim"
hp = 45
weapon = "spike"
blows.jab = { damage = 5, arcs_degrees = [180] }
calls = "deacon"

[deacon]
like = "pilgrim"
name = "Deacon"
calls = "pilgrim"
"""


def build(tables):
    tables.rows("weapons.toml", Weapon)
    return tables.rows("hunters.toml", Hunter)


def library(hunters=HUNTERS, editions=1):
    files = {
        "editions.toml": "".join(f'{n + 1}.text = "More."\n' for n in range(editions)),
        "weapons.toml": "spike.period_ms = 500",
        "hunters.toml": hunters,
    }
    return Library("classic", build, lambda name: files[name].encode()), files


def test_rows_become_dataclasses_with_their_units_converted():
    jab = {"jab": Blow("jab", 5, (pi,))}
    deacon = Hunter("deacon", "Deacon", 45, Weapon("spike", 30), jab, "pilgrim")
    assert library()[0].load()["deacon"] == deacon


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [
        ("hp = 45", "", "pilgrim.hp: it is missing"),
        ("damage", "damge", r'pilgrim.blows.jab: unknown field "damge" \(did you mean "damage"'),
        ("damage = 5", "damage = 0", "pilgrim.blows.jab.damage: expected .* from 1 to 99, found 0"),
        ('"spike"', '"spoke"', 'pilgrim.weapon: expected one of spike, found "spoke"'),
        ('calls = "deacon"', 'calls = "dean"', 'pilgrim.calls: .*did you mean "deacon"'),
        ('calls = "deacon"', 'calls = "pilgrim"', "pilgrim.calls: he cannot call himself"),
        ("hp = 45", "hp = 2026-01-01", "pilgrim.hp: expected a whole number"),
        ("hp = 45", "hp = 45\nsince = 2", "pilgrim.since: expected an edition that editions.toml"),
        ("hp = 45", "hp = 45\nbefore.1 = 4", 'pilgrim.before: "1" does not hold old values'),
        ("[deacon]", "[Deacon]", '"Deacon": a key has'),
        ("hp = 45", "hp = = 45", "it is not valid TOML.*line 4"),
        ("hp = 45", "hp = " + "[" * 5000, "it is nested deeper than the limit"),
        ("hp = 45", "a." * 100_000 + "a = 1", "it has a key of more than 12 dotted parts"),
        ("hp = 45", '"a" .' * 40_000 + "a = 1", "it has a key of more than 12 dotted parts"),
        ("hp = 45", "#" * 300_000, "it is larger than the limit"),
    ],
    ids=range(15),
)
def test_a_bad_table_is_refused_with_its_file_row_and_field(old, new, complaint):
    with pytest.raises(ContentError, match="^hunters.toml: " + complaint):
        library(HUNTERS.replace(old, new))[0].load()


def test_dots_and_brackets_in_text_and_comments_count_for_nothing():
    name = "[" * 20 + "." * 20
    hunters = HUNTERS.replace('"Deacon"', f'"""{name}""" # It\'s {name}')
    assert library(hunters)[0].load()["deacon"].name == name


def test_each_edition_has_its_own_rows_and_values():
    marked = """
    [pilgrim]
    name = "Pilgrim"
    hp = 30
    weapon = "spike"
    before.3.hp = 40
    before.2 = { hp = 45, without = ["weapon"] }
    [deacon]
    name = "Deacon"
    hp = 1
    since = 2
    retired = 3
    [friar]
    name = "Friar"
    hp = 2
    since = { classic = 3, blood_moon = 1 }
    before.blood_moon.9.hp = 7
    """
    content, _ = library(marked, editions=3)
    health = [{key: row.hp for key, row in content.load(n).items()} for n in (1, 2, None)]
    assert health == [{"pilgrim": 45}, {"pilgrim": 40, "deacon": 1}, {"pilgrim": 30, "friar": 2}]
    assert [bool(content.load(n)["pilgrim"].weapon) for n in (1, 2)] == [False, True]
    with pytest.raises(MissingContentError, match="no edition 4"):
        content.load(4)


def test_a_saved_table_is_read_again_and_only_play_changes_the_fingerprint():
    content, files = library(editions=2)
    first, fingerprint = content.load(1), content.fingerprint(1)
    assert content.load(1) is first
    files["hunters.toml"] = HUNTERS.replace('"Deacon"', '"Dean"')
    assert (content.load(1)["deacon"].name, content.fingerprint(1)) == ("Dean", fingerprint)
    files["hunters.toml"] = HUNTERS.replace("hp = 45", "hp = 50\nbefore.2.hp = 45")
    assert content.fingerprint(1) == fingerprint != content.fingerprint(2)


@dataclass
class Purse:
    weapon: Weapon
    coins: int = field(default=0, metadata=saved(name="gold"))
    gems: int = field(default=0, metadata=saved(since=2))


def test_a_later_field_is_saved_but_stays_out_of_an_earlier_edition():
    purse = Purse(Weapon("spike", 30), 3, 4)
    assert encode(purse) == encode(purse, 2) == {"weapon": "spike", "gold": 3, "gems": 4}
    assert encode(purse, 1) == {"weapon": "spike", "gold": 3}
    tables = {Weapon: {"spike": purse.weapon}}
    assert decode(Purse, encode(purse, 1), tables) == Purse(purse.weapon, 3, 0)
    with pytest.raises(DataError, match="gold: it is missing"):
        decode(Purse, {"weapon": "spike"}, tables)


def test_a_save_that_names_a_missing_row_has_an_error_of_its_own():
    with pytest.raises(MissingContentError, match='weapon: there is no weapon "spike"'):
        decode(Purse, {"weapon": "spike", "gold": 3}, {Weapon: {}})
