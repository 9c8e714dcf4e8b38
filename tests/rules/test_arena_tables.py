"""The night modes' tables: what a new row does, and how a bad one is refused."""

import re
from pathlib import Path

import pytest

from rules.arena.events import CountHurt, EnemyAppeared, Phase
from rules.arena.formula import value_of
from rules.content import blood_moon, classic
from rules.core import IDLE, ContentError, DataError, InputFrame, MissingContentError
from rules.core.tables import Library
from rules.modes import new_run, restore_run
from rules.modes.blood_moon import text, waves
from rules.modes.blood_moon.events import Blasted
from rules.modes.blood_moon.relics import Stat, Trigger, Verb
from rules.modes.blood_moon.text import describe
from rules.runs.registry import mode_of
from rules.runs.session import Session
from tests.rules.arrange import BITE_RIGHT, NEVER, horde, hunting, place, play, until, what

DOCS = Path(__file__).parents[2] / "docs" / "content"
FOLDERS = {"classic": classic, "blood-moon": blood_moon}
MIRRORED = """
[test_room]
name = "Mirrored"
floor = { left = 64, top = 200, right = 1216, bottom = 620 }
coffin = { left = 1086, top = 366.75, right = 1174, bottom = 493.25 }
yard = { left = 64, top = 200, right = 1086, bottom = 620 }
obstacles = [{ left = 380, top = 340, right = 440, bottom = 460 }]
windows = [640]
sun_slants = [-0.75, 0.05]
doors = [
    { name = "left", appear = [46, 383], sill = [64, 383], release = [120, 383] },
    { name = "top", appear = [800, 174], sill = [800, 200], release = [800, 256] },
]
"""


@pytest.fixture
def edit(monkeypatch):
    """Have a mode read one of its files with a text replaced, or with one added at the end."""

    def edited(mode, file, new, old=None):
        folder, entry = FOLDERS[mode], mode_of(mode)
        before = entry.library.read

        def read(name):
            text = before(name).decode()
            if name == file:
                assert old is None or old in text
                text = f"{text}\n{new}" if old is None else text.replace(old, new, 1)
            return text.encode()

        monkeypatch.setattr(entry, "library", Library(folder.LIBRARY.folder, folder.build, read))

    return edited


def example(page, index=0):
    """A row from the docs, under a key that nobody who follows them will have taken."""
    row = re.findall(r"```toml\n(.*?)```", (DOCS / page).read_text("utf-8"), re.DOTALL)[index]
    return re.sub(r"^\[\w+", "[test_row", row, flags=re.MULTILINE)


# The docs' own examples


def test_a_new_hunter_of_the_crowd_is_one_row(edit):
    edit("blood-moon", "enemies.toml", example("hunters.md"))
    run = new_run("blood-moon", 1, night=5)
    assert run.waves[30][0].members["test_row"] > 0
    assert "test_row" not in new_run("blood-moon", 1, night=5, edition=1).content.breeds


def test_a_new_hunter_of_classic_is_one_row(edit):
    edit("classic", "enemies.toml", example("hunters.md", 1))
    run = hunting(night=20, spawns=True)
    run.count.dash_mercy_left = NEVER
    assert "test_row" in {event.breed for event in what(play(run, 900), EnemyAppeared)}


def test_a_new_relic_is_one_row_and_its_text_comes_from_its_numbers(edit):
    edit("blood-moon", "relics.toml", example("relics.md"))
    run = horde()
    relic = run.content.relics["test_row"]
    assert describe(relic) == "+10 health. Once in every 4 strikes, deal 30 damage all around."
    assert describe(relic, rank=2).endswith("deal 60 damage all around.")
    run.relics = [relic, relic]
    run.grow()
    boss = place(run, "priest", -100)
    boss.shove_left, run.count.dash_mercy_left = 0, NEVER
    assert len(what(play(run, 70, BITE_RIGHT), Blasted)) == 1
    assert (run.count.hp, boss.max_hp - boss.hp) == (120, 60)


def test_a_new_evolution_is_one_row(edit):
    edit("blood-moon", "evolutions.toml", example("relics.md", 1))
    run = horde(*["long_fangs", "echo_skull"] * 2)
    assert [evolution.key for evolution in run.evolutions] == ["test_row"]


def test_a_new_omen_is_one_row_and_its_text_comes_from_its_numbers(edit):
    edit("blood-moon", "omens.toml", example("omens.md"))
    assert text.omen(horde().content.omens["test_row"]) == (
        "The Priest comes. +20% to the hunters' health.",
        "+1 to tonight's gifts. For the rest of the run: +10 health.",
    )


def test_a_new_vampire_is_one_row_and_a_save_keeps_her(edit):
    edit("blood-moon", "vampires.toml", example("vampires.md"))
    run = restore_run(horde(character="test_row").snapshot())
    run.step(IDLE)
    assert (run.vampire.key, run.count.hp, run.flocks[0].bats) == ("test_row", 80, 2)


def test_a_new_room_is_one_row_and_a_save_says_when_it_is_gone(edit, monkeypatch):
    edit("blood-moon", "arena/rooms.toml", example("rooms.md"))
    snapshot = new_run("blood-moon", 1, room="test_row").snapshot()
    assert restore_run(snapshot).room.obstacles
    monkeypatch.undo()
    with pytest.raises(MissingContentError, match='there is no room "test_row"'):
        restore_run(snapshot)


def test_the_docs_list_every_stat_trigger_and_verb():
    page = (DOCS / "relics.md").read_text("utf-8")
    assert [each for each in (*Stat, *Trigger, *Verb) if f"`{each}`" not in page] == []


# Another room


def test_a_bot_survives_a_night_with_the_coffin_on_the_right_and_stays_out_of_the_pillar(edit):
    edit("blood-moon", "arena/rooms.toml", MIRRORED)
    session = Session(new_run("blood-moon", 2, night=2, room="test_room"), bot="homebody", nights=1)
    run, (pillar,) = session.run, session.run.room.obstacles
    while not session.finished:
        session.step()
        assert not pillar.touches(run.count.x, run.count.y + run.powers.drop, 21.9)
        assert not any(pillar.holds(each.rest_x, each.rest_y) for each in run.bloodlets)
    assert run.phase is Phase.SLEEP


@pytest.mark.parametrize(
    ("breed", "start", "count_at"),
    [
        ("pilgrim_captain", (300, 390), (540, 400)),  # Behind the pillar.
        ("pilgrim_captain", (1150, 300), (1180, 580)),  # Too wide to pass behind the coffin.
        ("brute", (300, 390), (540, 400)),
        ("brute", (1130, 300), (1130, 580)),
    ],
)
def test_an_enemy_goes_round_what_is_in_his_way(edit, breed, start, count_at):
    edit("blood-moon", "arena/rooms.toml", MIRRORED)
    run = horde(room="test_room", at=count_at)
    if run.content.breeds[breed].boss:
        enemy = place(run, breed, 0, x=start[0], y=start[1], weapon="spike")
    else:
        enemy = waves.enlist(run, breed, *start)
    for _ in range(600):
        hurt = what(play(run, 1), CountHurt)
        assert not any(box.holds(enemy.x, enemy.y + enemy.breed.drop) for box in run.room.solids)
        if hurt:
            return
    pytest.fail("he never arrived")


# One path for damage


@pytest.mark.parametrize(
    ("breed", "dx", "cause", "normal", "hard"),
    [
        ("pilgrim_captain", 10, "touch", 10, 13),
        ("priest", 60, "stake", 10, 13),
        ("priest", 240, "ward", 10, 13),
        ("garlic_captain", 300, "bulb", 5, 6),
        ("huntress_captain", 300, "cross", 5, 6),
        ("inquisitor", 10, "touch", 14, 8),  # His own is 6 in edition 2, where it grows by night.
    ],
)
def test_difficulty_reaches_every_attack_of_a_boss_from_edition_2(breed, dx, cause, normal, hard):
    def wound(edition):
        run = horde(difficulty="hard", edition=edition)
        place(run, breed, dx, ward_left=0 if cause == "ward" else NEVER)
        event = until(run, CountHurt)
        return event.cause, event.damage

    assert [wound(1), wound(2)] == [(cause, normal), (cause, hard)]


@pytest.mark.parametrize(("edition", "delay"), [(1, 85), (2, 0)])
def test_the_crown_of_thorns_answers_the_wound_that_spends_the_spare_coffin(edition, delay):
    run = horde(edition=edition)
    run.relics = [run.content.relics[key] for key in ("thorn_crown", "spare_coffin")]
    run.grow()
    run.count.hp = 1
    waves.enlist(run, "brute", run.count.x, run.count.y)
    log = play(run, 200, InputFrame())
    (hurt,) = (tick for tick, event in log if isinstance(event, CountHurt))
    thorns = [tick for tick, event in log if getattr(event, "look", "") == "thorns"]
    assert thorns == [hurt + delay]


# Bad rows


@pytest.mark.parametrize(
    ("file", "row", "complaint"),
    [
        ("enemies.toml", 'like = "villager"\nbehaviours = ["dance"]', r"behaviours\[0\]: expected"),
        ("enemies.toml", 'like = "villager"\nbehaviours = ["ward"]', "behaviours: expected just"),
        ("enemies.toml", 'like = "villager"\nbehaviours = ["crossbow"]', "volley: it is missing"),
        ("enemies.toml", 'like = "villager"\nweapons = ["spike"]', "weapons: .* number of beats"),
        ("enemies.toml", 'like = "priest"\nspawn = "bishop"', "spawn: expected one of"),
        ("enemies.toml", 'like = "priest"\nblood = "1 / night"', 'blood: the formula "1 / night"'),
        ("waves.toml", 'at_ms = 0\nformations = ["ring"]\nmembers.priest = "1"', "members"),
        ("relics.toml", 'name = "A"\nschool = "fang"', "effects: it has neither"),
        ("relics.toml", 'like = "lodestone"\nstats.magnat = 1', 'stats.*did you mean "magnet"'),
        ("relics.toml", 'like = "lodestone"\neffects = [{on = "kill", do = "blast"}]', ".*amount"),
        ("evolutions.toml", 'like = "reaper"\nparts = {parasol = 2, signet = 1}', "parts: parasol"),
        ("spirits.toml", 'like = "rat"\nharms_every_ms = 250', "harms_every_ms: .* beats"),
        ("omens.toml", 'name = "A"\nreward.gifts = 1', "text: with no stats"),
        (
            "arena/rooms.toml",
            'like = "hall"\nobstacles = [{left = 600, top = 400, right = 700, bottom = 450}]',
            "floor .*: it is not on open floor",
        ),
    ],
    ids=range(14),
)
def test_a_bad_row_is_refused_with_its_file_and_field(edit, file, row, complaint):
    edit("blood-moon", file, f"[test_row]\n{row}")
    with pytest.raises(ContentError, match=rf"^{file}: test_row\.{complaint}"):
        new_run("blood-moon", 1)


def test_a_formula_is_arithmetic_of_the_night_and_never_below_zero():
    formula = "min(6, night // 4) if night % 2 == 0 and night > 2 else 3 - night * 1.5"
    assert [value_of(formula, night=night) for night in (1, 3, 8, 100)] == [1.5, 0, 2, 6]


@pytest.mark.parametrize(
    "formula",
    [
        "",
        "nigth",
        "9 ** 9 ** 9",
        "1 / 0",
        "1 % night",
        "open('x')",
        "night.real",
        "'a' * 9",
        "1e999",
    ],
)
def test_anything_else_is_refused_as_a_formula(formula):
    with pytest.raises(DataError, match=r"^the formula"):
        value_of(formula, night=1)
