"""The deeds' tables, what is refused in them, and the command that lists them."""

import json
import re
from pathlib import Path

import pytest

from rules.core import ContentError
from rules.progress import deeds, opener
from rules.progress.book import check_fit, read_deeds
from rules.runs.cli import main
from rules.runs.registry import MODES, mode_of

MOON = mode_of("blood-moon")


def test_every_lock_is_opened_by_exactly_one_deed_and_classic_has_none():
    for mode in MODES:
        check_fit(mode, deeds(mode))
        opened = [lock for deed in deeds(mode).values() for lock in deed.unlocks]
        assert opened == list(mode_of(mode).locks())
    assert len(deeds()) >= 40 and not mode_of("classic").locks()


def test_each_text_states_its_goal():
    for deed in deeds().values():
        assert deed.goal <= 2 or str(deed.goal) in re.findall(r"\d+", deed.text), deed.key


def test_the_manual_says_what_opens_each_lock():
    manual = (Path(__file__).parents[3] / "docs/progress.md").read_text(encoding="utf-8")
    for mode in MODES:
        for key, lock in mode_of(mode).locks().items():
            assert f"| {lock.name} | {opener(mode, key).text.rstrip('.')} |" in manual


def test_the_command_lists_each_deed_with_what_it_unlocks(capsys):
    assert main(["deeds", "--json"]) == 0
    rows = json.loads(capsys.readouterr().out)
    assert [(row["key"], row["text"], tuple(row["unlocks"])) for row in rows] == [
        (deed.key, deed.text, deed.unlocks) for deed in deeds().values()
    ]
    assert main(["deeds"]) == 0
    lines = capsys.readouterr().out.splitlines()
    assert len(lines) == len(rows) and any(line.endswith("Unlocks countess.") for line in lines)


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [
        ('when = "omen"', 'when = "omens"', 'every_omen.when: .*did you mean "omen"'),
        ('"fang_relics == 0"', '"fang_relics = 0"', r"no_fangs.needs\[0\]: expected a test"),
        ('"fang_relics == 0"', '"fang_relic == 0"', 'no_fangs: .*did you mean "fang_relics"'),
        ('"fang_relics == 0"', '"fang_relics == none"', "no_fangs.*expected a number"),
        ('"altar in run == 0"', '"altar in turn == 0"', 'no_altar: .*found "turn"'),
        ('"altar in run == 0"', '"shop in run == 0"', 'no_altar: .*found "shop"'),
        ('"room == chapel"', '"room >= chapel"', "chapel_nights.*only a number"),
        ('"room == chapel"', '"room == attic"', 'chapel_nights.needs: .*found "attic"'),
        ('"difficulty == hard"', '"difficulty == ancient"', 'ancient.*found "ancient"'),
        ('count = "might"', 'count = "room"', "elder_might.count: room is not a number"),
        ('count = "might"', "", "elder_might.goal: it needs count or each"),
        ('count = "might"', 'count = "might"\neach = "room"', "elder_might.each: .*not both"),
        ('["elder"]', '["baron"]', 'chapel_nights.unlocks: .*found "baron"'),
        ('["elder"]', '["chapel"]', "chapel_nights.unlocks: countess_nights opens chapel too"),
        ('unlocks = ["elder"]', "", "no deed opens the lock elder"),
        ('"character == countess"', '"room == chapel"', "countess_nights: .*stays locked"),
        ('"character == countess"', '"character == stray"', "countess_nights: .*stays locked"),
        (
            'each = "character"\ngoal = 3',
            'each = "character"\ngoal = 5',
            "many_vampires: .*missing",
        ),
    ],
)
def test_a_bad_row_is_refused_by_name(old, new, complaint):
    table = MOON.library.read("deeds/blood_moon.toml").decode()
    assert old in table
    with pytest.raises(ContentError, match=f"^deeds/blood_moon.toml: {complaint}"):
        check_fit(MOON.key, read_deeds(MOON.key, lambda _: table.replace(old, new, 1).encode()))
