import json
from pathlib import Path

import pytest

from rules.core import DataError
from rules.runs.options import Options, RunSummary
from rules.runs.registry import mode_of
from rules.runs.session import Session
from scripts.services.storage.profile_file import dump_profile, load_profile
from scripts.services.storage.replaced import ALWAYS_KEPT, MAX_PROFILE_BYTES, last_replaced
from scripts.services.storage.store import Store

FIXTURE = Path(__file__).with_name("fixtures") / "profile_v1.json"
SNAPSHOT = mode_of("daydream").start(Options(seed=4)).snapshot()


def played(store, mode, steps):
    session = Session(mode_of(mode).start(Options(seed=4)), bot="skilled")
    for _ in range(steps):
        session.step()
    store.keep(session)
    return session.run.report()


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


@pytest.fixture
def carried(tmp_path):
    """A profile from another device, and the report of the run that is saved in it."""
    store = Store(tmp_path / "phone", pytest.fail)
    store.change(shake=0.0)
    store.finish_run(RunSummary("classic", 9, 12, "killed", earns=False))
    report = played(store, "daydream", 9)
    return dump_profile(store), report


@pytest.mark.parametrize("saved_as", ["utf-8", "utf-8-sig", "utf-16"])
def test_settings_records_and_saves_all_travel(start, carried, notices, saved_as):
    content, report = carried
    load_profile(start(), content.decode().replace("\n", "\r\n").encode(saved_as))
    store = start()
    assert store.settings.shake == 0.0
    assert store.records("classic").recent[0].score == 12
    assert store.resume("daydream").report() == report
    assert notices == []


def test_the_replaced_profile_can_be_brought_back(start, carried):
    store = start()
    store.change(less_gore=True)
    report = played(store, "classic", 400)
    assert last_replaced(store.folder) is None

    load_profile(store, carried[0])
    assert start().saved_run("classic") is None
    load_profile(start(), last_replaced(store.folder))
    store = start()
    assert (store.settings.less_gore, store.settings.shake) == (True, 1.0)
    assert store.resume("classic").report() == report
    assert last_replaced(store.folder) == carried[0]


def spoiled(content, *path, value):
    whole = place = json.loads(content)
    for key in path[:-1]:
        place = place[key]
    place[path[-1]] = value
    return json.dumps(whole).encode()


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda content: b"", "it is empty"),
        (lambda content: content[:-40], "JSON"),
        (lambda content: b"[" * 100, "nest"),
        (lambda content: b" " * (MAX_PROFILE_BYTES + 1), "limit|larger"),
        (lambda content: spoiled(content, "format", value="count-dawn-save"), "count-dawn-profile"),
        (lambda content: spoiled(content, "version", value=99), "99"),
        (lambda content: spoiled(content, "files", value=[]), "files"),
        (lambda content: spoiled(content, "files", "../run", value={}), r"\.\./run"),
        (lambda content: spoiled(content, "files", "records", "modes", value=3), "records: "),
        (lambda content: spoiled(content, "files", "daydream", "state", value={}), "daydream: "),
    ],
)
def test_a_bad_file_is_refused_and_nothing_changes(start, folder, carried, spoil, cause):
    store = start()
    store.change(less_gore=True)
    before = contents(folder)
    with pytest.raises(DataError, match=cause):
        load_profile(store, spoil(carried[0]))
    assert contents(folder) == before


def test_the_first_version_of_the_format_opens_whole(start, notices):
    load_profile(start(), FIXTURE.read_bytes())
    store = start()
    assert store.records("classic").totals["runs"] > 0
    assert all(store.resume(mode) for mode in ("classic", "blood-moon", "daydream"))
    assert notices == []


def replaced(folder):
    return sorted(path.name for path in folder.glob("replaced-*"))


def test_undoing_over_and_over_piles_nothing_up(start, folder, carried):
    start().change(less_gore=True)
    load_profile(start(), carried[0])
    for _ in range(7):
        load_profile(start(), last_replaced(start().folder))
    assert replaced(folder) == [f"replaced-profile-{number}.json" for number in (1, 2, 3)]
    assert start().settings.less_gore


def test_carrying_one_profile_to_and_fro_piles_nothing_up(start, folder, tmp_path):
    phone = Store(tmp_path / "phone", pytest.fail)
    for trip in range(1, 8):
        phone.finish_run(RunSummary("classic", trip, trip, "killed"))
        phone.save_run(RunSummary("daydream", 4, trip, id="a"), SNAPSHOT)
        load_profile(start(), dump_profile(phone))
    assert len(replaced(folder)) == ALWAYS_KEPT


@pytest.mark.parametrize(
    "only_here",
    [
        lambda store: store.change(less_gore=True),
        lambda store: store.finish_run(RunSummary("classic", 1, 1, "killed")),
        lambda store: played(store, "classic", 5),
    ],
    ids=["a setting", "a record", "a save"],
)
def test_the_only_copy_of_something_is_never_removed(start, folder, carried, only_here):
    load_profile(start(), carried[0])
    only_here(start())
    mine = dump_profile(start())
    for _ in range(6):
        load_profile(start(), carried[0])
    kept = [json.loads((folder / name).read_bytes())["files"] for name in replaced(folder)]
    assert (len(kept), kept[0]) == (ALWAYS_KEPT + 1, json.loads(mine)["files"])


def test_a_gap_or_a_damaged_file_among_the_replaced_loses_nothing(start, folder, carried):
    folder.mkdir()
    (folder / "replaced-profile-1.json").write_bytes(b"{")
    (folder / "replaced-profile-3.json").write_bytes(carried[0])
    assert last_replaced(start().folder) == carried[0]
    for _ in range(5):
        load_profile(start(), carried[0])
    assert (folder / "replaced-profile-1.json").read_bytes() == b"{"
    assert len(replaced(folder)) == ALWAYS_KEPT + 1
