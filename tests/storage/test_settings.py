import json
import random

import pytest

from scripts.services.storage.bindings import SLOTS, holder, is_stranded, playable, rebound
from scripts.services.storage.notice import Trouble
from scripts.services.storage.settings import DEFAULTS
from scripts.services.storage.store import Store

HEADER = {"format": "count-dawn-settings", "version": 1}


def write(folder, **fields):
    folder.mkdir()
    (folder / "settings.json").write_text(json.dumps(HEADER | fields))


def test_only_what_differs_from_the_defaults_is_stored(start, folder):
    start().change(shake=0.0, music_volume=0.7, less_gore=False)
    assert json.loads((folder / "settings.json").read_text()) == HEADER | {"shake": 0.0}
    assert start().settings.shake == 0


def test_the_file_goes_when_nothing_differs(start, folder):
    store = start()
    store.change(red_friendly=True)
    store.change(red_friendly=False)
    assert list(folder.glob("settings*")) == []


def test_the_assist_is_off_and_the_levels_are_as_designed_by_default(start):
    settings = start().settings
    assert not settings.hold_to_strike
    assert (settings.master_volume, settings.music_volume, settings.sfx_volume) == (1, 0.7, 0.8)


def test_numbers_are_clamped_and_unknown_fields_ignored(start, folder, notices):
    write(folder, cursor_size=9, cursor_speed=-1, sfx_volume=10**30, fangs="long")
    settings = start().settings
    assert (settings.cursor_size, settings.cursor_speed, settings.sfx_volume) == (2, 0.25, 1)
    assert notices == []


@pytest.mark.parametrize(
    "field, value",
    [
        ("flashes", "off"),
        ("flashes", True),
        ("less_gore", 1),
        ("language", ["de"]),
        ("bindings", {"dash.key": "button:3"}),
        ("bindings", []),
        ("sound_levels", {"swing": None}),
    ],
)
def test_a_bad_field_falls_back_alone_and_is_named(start, folder, notices, field, value):
    write(folder, shake=0.5, **{field: value})
    settings = start().settings
    assert getattr(settings, field) == getattr(DEFAULTS, field)
    assert settings.shake == 0.5
    assert [(each.trouble, field in each.cause) for each in notices] == [
        (Trouble.BAD_SETTING, True)
    ]


def test_two_copies_keep_each_others_changes(start):
    one, other = start(), start()
    one.change(less_gore=True)
    other.change(shake=0.0)
    settings = start().settings
    assert (settings.less_gore, settings.shake) == (True, 0)


def test_with_no_folder_settings_still_apply(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    store = Store(None, pytest.fail)
    store.change(flashes=0.0)
    assert store.settings.flashes == 0
    assert list(tmp_path.iterdir()) == []


LAYOUT = dict.fromkeys(SLOTS, "") | {"dash.key": "key:Shift", "ultimate.key": "key:Space"}


def test_taking_another_actions_key_swaps_the_two():
    assert holder(LAYOUT, "key:Space", besides="dash.key") == "ultimate.key"
    after = rebound(LAYOUT, "dash.key", "key:Space")
    assert (after["dash.key"], after["ultimate.key"]) == ("key:Space", "key:Shift")


def test_taking_an_actions_only_key_for_an_empty_slot_would_strand_it():
    assert is_stranded(rebound(LAYOUT, "dash.key2", "key:Space"), "ultimate.key")
    assert not is_stranded(LAYOUT, "aim_up.key")


def test_one_bad_slot_spares_the_good_ones(start, folder, notices):
    write(folder, bindings={"dash.key": "key:Q", "strike.key": 7})
    assert start().settings.bindings == {"dash.key": "key:Q"}
    assert [each.cause for each in notices] == [
        "bindings: strike.key does not name a key or button"
    ]


def test_a_key_that_a_file_binds_twice_is_swapped_and_named():
    layout, problems = playable(LAYOUT, {"dash.key": "key:Space"})
    assert (layout["dash.key"], layout["ultimate.key"]) == ("key:Space", "key:Shift")
    assert problems == ["bindings: key:Space was bound twice, so ultimate.key is now key:Shift"]


@pytest.mark.parametrize("stranding", [{"ultimate.key": ""}, {"dash.key2": "key:Space"}])
def test_a_file_cannot_leave_an_action_with_no_key(stranding):
    layout, problems = playable(LAYOUT, {"summon.key": "key:B", **stranding})
    assert layout == LAYOUT | {"summon.key": "key:B"}
    assert problems == ["bindings: ultimate was left with no input"]


def test_whatever_the_settings_screen_stored_is_followed_in_silence():
    dice, layout = random.Random(1), LAYOUT
    for _ in range(300):
        slot = dice.choice([each for each in SLOTS if ".key" in each])
        tried = rebound(layout, slot, dice.choice(["", "key:Space", "key:Shift", "key:A", "key:B"]))
        if not (is_stranded(tried, "dash.key") or is_stranded(tried, "ultimate.key")):
            layout = tried
        stored = {each: held for each, held in layout.items() if held != LAYOUT[each]}
        assert playable(LAYOUT, stored) == (layout, [])
