"""Edits to the real tables. As a new edition they lose nothing, and in place they are told."""

import re
import shutil
import textwrap
from dataclasses import dataclass, field
from pathlib import Path

import pytest

from rules.core import saved
from rules.modes.daydream import Run
from rules.runs.cli import main
from rules.runs.options import Options
from rules.runs.registry import MODES, mode_of
from rules.runs.session import Session
from scripts.services.storage.notice import Trouble
from scripts.services.storage.store import Store

ROOT = Path(__file__).parents[2]
SAVES = ROOT / "tests/storage/fixtures/v1"
RECORDINGS = {
    "classic": ROOT / "tests/rules/fixtures/classic_killed_v1.json",
    "blood-moon": ROOT / "tests/rules/fixtures/blood_moon_killed_v1.json",
    "daydream": ROOT / "tests/rules/cards/fixtures/replay_v1.json",
}
BITE = "strike_damage = 25"
RATTLE = 'moves.rattle = { tell = "aim" }\n'
STRIKE = "moves.strike = { damage = 15, shaken = 1, spoil = 10 }\n"
RELIC = '[sample]\nname = "Sample"\nschool = "fang"\nstats.bite_damage = 0.1\n'
AIM = 'moves.aim = { tell = "aim" }\n'
THROW = 'moves.throw = { damage = 15, junk = "garlic", look = "garlic", spoil = 10 }\n'


@pytest.fixture
def edit(monkeypatch):
    """Replace text in a mode's table, or with no `old` append it. NEXT is a new edition."""

    def edit(mode, file, old, new):
        library = mode_of(mode).library
        read = library.read
        number = str(len(re.findall(rb"^\[\d+\]", library.shipped("editions.toml"), re.M)) + 1)
        text = read(file).decode()
        assert old in text
        text = text.replace(old, new, 1) if old else f"{text}\n{new}"
        files = {file: text.replace("NEXT", number).encode()}
        if "NEXT" in new:
            row = f'\n[{number}]\ntext = "A trial."\n'
            files["editions.toml"] = library.shipped("editions.toml") + row.encode()
        monkeypatch.setattr(library, "read", lambda name: files.get(name) or read(name))

    return edit


@pytest.fixture
def notices():
    return []


@pytest.fixture
def store(tmp_path, notices):
    return Store(shutil.copytree(SAVES, tmp_path / "saves"), notices.append)


def new(mode):
    return mode_of(mode).start(Options(seed=1))


def replayed(file, capsys):
    status = main(["replay", str(file), "--json"])
    printed = capsys.readouterr()
    return status, printed.out, printed.err


def played_on(store, mode):
    session = Session(store.resume(mode), bot="masher")
    for _ in range(300):
        session.step()
    return session.run.report()


def documented(page, heading=""):
    """The first row that a page shows, as a reader would copy it, under a key of its own."""
    text = (ROOT / "docs/content" / page).read_text("utf-8").partition(heading or "#")[2]
    row = textwrap.dedent(re.search(r"```toml\n(.*?) *```", text, re.S)[1])
    key = re.match(r"\[(\w+)\]", row)[1]
    row = row.replace(f"[[{key}.", "[[sample.")
    return re.sub(r"^\[\w+\]\nsince = 2", "[sample]\nsince = NEXT", row)


NEW_EDITIONS = {
    "less health": (
        ("classic", "vampires.toml", "max_hp = 100", "max_hp = 90\nbefore.NEXT.max_hp = 100"),
        lambda run: run.count.hp == 90,
    ),
    "a weaker bite": (
        ("classic", "vampires.toml", BITE, f"strike_damage = 22\nbefore.NEXT.{BITE}"),
        lambda run: run.powers.strike_damage == 22,
    ),
    "one more relic": (
        ("blood-moon", "relics.toml", "", RELIC + "since = NEXT"),
        lambda run: "sample" in run.content.relics,
    ),
    "a map of 12 rows": (
        ("daydream", "tuning.toml", "\nrows = 10", "\nbefore.NEXT.rows = 10\nrows = 12"),
        lambda run: len(run.chart) == 12,
    ),
    "two moves swapped": (
        (
            "daydream",
            "foes.toml",
            RATTLE + STRIKE,
            STRIKE + RATTLE + f"before.NEXT.{RATTLE}before.NEXT.{STRIKE}",
        ),
        lambda run: run.content.foes["rattler"].first_move == "strike",
    ),
    "a retired boon": (
        ("daydream", "boons.toml", "[big_lungs]\n", "[big_lungs]\nretired = NEXT\n"),
        lambda run: "big_lungs" not in run.content.boons,
    ),
    "the docs' card": (
        ("daydream", "wanderer.toml", "", documented("cards.md")),
        lambda run: run.content.cards["sample+"].effects[0].amount == 7,
    ),
    "the docs' foe": (
        ("daydream", "foes.toml", "", documented("foes.md")),
        lambda run: run.content.foes["sample"].after("dig") == ("swing",),
    ),
    "the docs' boon": (
        ("daydream", "boons.toml", "", documented("boons-and-events.md")),
        lambda run: run.content.boons["sample"].icon == "block",
    ),
    "the docs' keepsake": (
        ("daydream", "keepsakes.toml", "", documented("loot.md")),
        lambda run: run.content.keepsakes["sample"].effects[1].bars == (7,),
    ),
    "the docs' tonic": (
        ("daydream", "tonics.toml", "", documented("loot.md", "## A tonic")),
        lambda run: run.content.tonics["sample"].icon == "bitters",
    ),
    "the docs' event": (
        ("daydream", "happenings.toml", "", documented("boons-and-events.md", "## An event")),
        lambda run: len(run.content.happenings["sample"].choices) == 2,
    ),
}


@pytest.mark.parametrize("name", NEW_EDITIONS)
def test_an_edit_made_as_a_new_edition_loses_nothing(name, edit, store, notices, capsys):
    change, is_in = NEW_EDITIONS[name]
    mode = change[0]
    before = played_on(store, mode), replayed(RECORDINGS[mode], capsys)
    edit(*change)
    assert (played_on(store, mode), replayed(RECORDINGS[mode], capsys)) == before
    assert (before[1][0], notices) == (0, [])
    run = new(mode)
    assert is_in(run) and run.edition == mode_of(mode).editions()[-1] > 1
    assert Session(run, bot="masher", nights=1).play_out().report()["edition"] == run.edition


IN_PLACE = {
    "less health": (("classic", "vampires.toml", "max_hp = 100", "max_hp = 10"), "above 10"),
    "a map of 12 rows": (("daydream", "tuning.toml", "\nrows = 10", "\nrows = 12"), "12 rows"),
    "an act renamed": (("daydream", "acts.toml", "[morning]", "[dawn]"), 'no act "morning"'),
    "a typo": (("daydream", "shared.toml", '"damage"', '"damge"'), "shared.toml: bat_swarm"),
}


@pytest.mark.parametrize("name", IN_PLACE)
def test_a_save_that_no_longer_fits_stays_until_the_edit_is_undone(
    name, edit, store, notices, monkeypatch
):
    change, named = IN_PLACE[name]
    mode, folder = change[0], store.folder.path
    report = store.resume(mode).report()
    files = {each: each.read_bytes() for each in folder.iterdir()}
    edit(*change)
    assert store.resume(mode) is None
    assert [(each.trouble, named in each.cause) for each in notices] == [(Trouble.UNFIT, True)]
    assert {each: each.read_bytes() for each in folder.iterdir()} == files
    monkeypatch.undo()
    assert store.resume(mode).report() == report


def test_a_new_field_with_a_default_changes_no_old_save_or_digest(store, notices, monkeypatch):
    @dataclass(slots=True)
    class Inspired(Run):
        inspiration: int = field(default=0, metadata=saved(since=2))

    before = played_on(store, "daydream")
    monkeypatch.setattr("rules.modes.daydream.soundness.Run", Inspired)
    assert (played_on(store, "daydream"), notices) == (before, [])
    run = store.resume("daydream")
    digest, run.inspiration = run.report()["digest"], 3
    again = mode_of("daydream").restore(run.snapshot())
    assert (again.inspiration, again.report()["digest"]) == (3, digest)


def test_a_key_that_is_garbled_in_one_copy_of_a_save_is_damage(store, notices):
    store.keep(Session(store.resume("daydream")))
    file = store.folder.path / "daydream.json"
    shutil.copy(file, file.with_suffix(".json.bak"))
    file.write_text(file.read_text().replace('"morning"', '"mornin9"'))
    assert store.resume("daydream").act.key == "morning"
    assert [each.trouble for each in notices] == [Trouble.RESTORED]


def test_swapping_a_foes_moves_in_place_changes_no_saved_intent(edit):
    run = mode_of("daydream").start(Options(seed=1, edition=1))
    run.route.append(run.exits[0])
    run.begin_fight((run.content.foes["farmer"],))
    snapshot = Session(run).snapshot()
    edit("daydream", "foes.toml", AIM + THROW, THROW + AIM)
    assert mode_of("daydream").restore(snapshot).battle.foes[0].intent.tell == "aim"


RETUNED = {
    "classic": ("classic", "vampires.toml", BITE, "strike_damage = 22"),
    "blood-moon": ("blood-moon", "relics.toml", "", RELIC),
    "daydream": ("daydream", "tuning.toml", "coins = [14, 22]", "coins = [15, 23]"),
}


@pytest.mark.parametrize("mode", RETUNED)
def test_after_an_edit_in_place_old_recordings_say_so_and_fail(mode, edit, tmp_path, capsys):
    late = {"night": 5, "fast": True} if mode == "blood-moon" else {}  # Five gifts to choose.
    run = mode_of(mode).start(Options(seed=1, edition=1, **late))
    session = Session(run, bot="masher", nights=1, record=True)
    session.play_out()
    session.recording.save(tmp_path / "run.json")
    edit(*RETUNED[mode])
    for file in (tmp_path / "run.json", RECORDINGS[mode]):
        status, _, said = replayed(file, capsys)
        assert (status, "played differently" in said, "has changed since" in said) == (
            2,
            True,
            True,
        )


@pytest.mark.parametrize("mode", MODES)
def test_the_tables_of_each_released_edition_are_as_they_were_released(mode):
    library = mode_of(mode).library
    sealed = {n: row.fingerprint for n, row in library.editions().items() if row.fingerprint}
    assert 1 in sealed
    assert {n: library.fingerprint(n) for n in sealed} == sealed, "see docs/content/editions.md"
