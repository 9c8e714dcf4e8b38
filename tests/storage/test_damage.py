import codecs
import errno
import json
import os
import random
import re

import pytest

from rules.runs.options import RunSummary
from scripts.services.storage import disk
from scripts.services.storage.notice import Trouble

FILES = ("settings.json", "records.json", "classic.json")
RUN = RunSummary("classic", 7, 2)
DAMAGE = {
    "empty": lambda good: b"",
    "zero-filled": lambda good: bytes(len(good)),
    "cut off": lambda good: good[: len(good) // 2],
    "tail garbled": lambda good: good[:-20] + random.Random(1).randbytes(20),
    "a list": lambda good: b"[1, 2]",
    "version as text": lambda good: re.sub(rb'"version": \d', b'"version": "1"', good, count=1),
    "huge": lambda good: good + b" " * 5_000_000,
    "deep": lambda good: b"[" * 100_000 + b"]" * 100_000,
}
RESAVED = {
    "BOM": lambda good: codecs.BOM_UTF8 + good,
    "CRLF": lambda good: json.dumps(json.loads(good), indent=4).replace("\n", "\r\n").encode(),
    "UTF-16": lambda good: good.decode().encode("utf-16"),
}


@pytest.fixture(autouse=True)
def played(start, mid_night):
    store = start()
    store.change(shake=0.25)
    store.finish_run(RunSummary("classic", 3, 6, "burned"))
    store.save_run(RUN, mid_night.snapshot())


@pytest.fixture
def intact(mid_night):
    return 0.25, 1, mid_night.digest()


def everything(store):
    run = store.resume("classic")
    return store.settings.shake, len(store.records("classic").recent), run and run.digest()


def rewrite(folder, names, change):
    for name in names:
        (folder / name).write_bytes(change((folder / name).read_bytes()))
    return {name: (folder / name).read_bytes() for name in names}


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_file_is_kept_aside_and_its_backup_used(start, folder, notices, intact, damage):
    bad = rewrite(folder, FILES, DAMAGE[damage])
    assert everything(start()) == intact
    assert {each.trouble for each in notices} == {Trouble.RESTORED}
    assert {each.file: (folder / each.kept_as).read_bytes() for each in notices} == bad
    notices.clear()
    assert (everything(start()), notices) == (intact, [])


@pytest.mark.parametrize("damage", DAMAGE)
def test_with_the_backup_damaged_too_the_game_starts_afresh(start, folder, notices, damage):
    rewrite(folder, [*FILES, *(f"{name}.bak" for name in FILES)], DAMAGE[damage])
    assert everything(start()) == (1, 0, None)
    assert [each.trouble for each in notices] == [Trouble.LOST] * 3
    assert len(list(folder.glob("*.damaged-1"))) == 6


def test_a_wrongly_typed_field_of_a_run_is_named(start, folder, notices, intact):
    rewrite(folder, ["classic.json"], lambda good: good.replace(b'"night": 3', b'"night": "3"'))
    assert everything(start()) == intact
    assert "state.night" in notices[0].cause


def test_a_second_mishap_does_not_replace_the_first_damaged_file(start, folder):
    for junk in (b"first", b"second"):
        (folder / "settings.json").write_bytes(junk)
        start()
    assert [path.read_bytes() for path in sorted(folder.glob("*damaged*"))] == [b"first", b"second"]


def test_a_folder_in_a_files_place_is_put_aside(start, folder, intact):
    (folder / "classic.json").unlink()
    (folder / "classic.json").mkdir()
    assert everything(start()) == intact


@pytest.mark.parametrize("form", RESAVED)
def test_files_saved_again_by_an_editor_load_as_they_were(start, folder, notices, intact, form):
    rewrite(folder, FILES, RESAVED[form])
    assert (everything(start()), notices) == (intact, [])


def test_files_from_a_newer_game_are_never_changed(start, folder, notices, mid_night):
    newer = rewrite(folder, FILES, lambda good: good.replace(b'"version": ', b'"version": 9', 1))
    store = start()
    assert everything(store) == (1, 0, None)
    store.change(less_gore=True)
    assert not store.save_run(RUN, mid_night.snapshot())
    store.finish_run(RUN)
    assert store.settings.less_gore
    assert {name: (folder / name).read_bytes() for name in FILES} == newer
    assert {each.trouble for each in notices} == {Trouble.NEWER}


def test_a_run_from_newer_rules_is_never_changed(start, folder, mid_night):
    start().save_run(RUN, mid_night.snapshot() | {"version": 99})
    newer = (folder / "classic.json").read_bytes()
    store = start()
    assert store.resume("classic") is None
    assert not store.save_run(RUN, mid_night.snapshot())
    store.finish_run(RUN)
    assert (folder / "classic.json").read_bytes() == newer


def test_a_full_disk_keeps_the_old_save_and_says_so(start, folder, notices, intact, monkeypatch):
    def full(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full)
        assert not start().save_run(RUN, {})
    assert [(each.trouble, each.cause) for each in notices] == [
        (Trouble.NOT_SAVED, "No space left on device")
    ]
    assert everything(start()) == intact
    assert list(folder.glob("*.tmp")) == []


def test_a_stuck_copy_stops_saving_but_not_loading(start, folder, notices, intact, monkeypatch):
    monkeypatch.setattr(disk, "LOCK_PATIENCE_SECONDS", 0.01)
    with disk.DiskFolder(folder).turn():
        assert everything(start()) == intact
        assert not start().save_run(RUN, {})
    assert "another copy" in notices[0].cause
