"""The Audio autoload, judged by what its players and buses are really doing."""

import tempfile
import tomllib
from unittest.mock import patch

from godot import AudioServer, Button, FileAccess, load

from scripts.modes.launch import Launch
from scripts.services.audio import chorus
from scripts.services.audio.audio import audio
from scripts.services.audio.library import library
from scripts.services.audio.sounds import SOUNDS
from scripts.services.profile import profile
from tests.input.hands import type_keys, until
from tests.support.inside import frames, raises


async def hush(folder=None):
    profile().open(folder)
    audio().set_paused(False)
    audio().set_in_menu(False)
    audio().music("none")
    audio().discard_effects()
    audio().get_node("Interface").discard()
    await frames(20)


def players(path):
    """Those under `path` that are playing or frozen."""
    found = audio().get_node(path).find_children("*", "AudioStreamPlayer", True, False)
    return [player for player in found if player.has_stream_playback()]


def file_of(player):
    return player.stream.resource_path.rpartition("/")[2].partition(".")[0]


def levels(path):
    return {file_of(player): round(player.volume_linear, 2) for player in players(path)}


async def test_music_crossfades_in_300_ms_and_never_doubles():
    await hush()
    audio().music("title")
    await frames(20)
    playback = players("Music")[0].get_stream_playback()
    audio().music("title")
    assert players("Music")[0].get_stream_playback() == playback
    assert players("Music")[0].stream.loop
    audio().music("night")
    await frames(9)
    assert all(0.25 < level < 0.45 for level in levels("Music").values())
    assert set(levels("Music")) == {"title", "night"}
    await frames(11)
    assert levels("Music") == {"night": 0.5}
    for state in ("title", "none", "night", "title", "night", "title"):
        audio().music(state)
        await frames(3)
    await frames(20)
    assert levels("Music") == {"title": 0.5}


async def test_pause_ducks_the_music_and_freezes_effects_but_not_menus():
    await hush()
    audio().music("night")
    await frames(20)
    audio().play("dawn")
    audio().set_paused(True)
    audio().play("swing")
    audio().play("menu_select")
    assert audio().sounding() == ["dawn", "menu_select"]
    await frames(600)
    assert levels("Music") == {"night": 0.1}
    assert [player.stream_paused for player in players("Gameplay")] == [True]
    audio().set_paused(False)
    assert levels("Music") == {"night": 0.5}
    assert [player.playing for player in players("Gameplay")] == [True]
    assert audio().sounding() == ["dawn"]


async def test_an_abandoned_runs_effects_never_resume():
    await hush()
    audio().loop("heartbeat", True)
    audio().play("lid_open")
    audio().play("lid_shut")
    audio().set_paused(True)
    audio().set_in_menu(True)
    audio().set_paused(False)
    audio().play("swing")
    audio().set_in_menu(False)
    for _ in range(90):
        await frames()
        assert not players("Gameplay")


async def test_lids_take_turns_even_when_muted():
    await hush()
    profile().change(sfx_muted=True)
    audio().play("lid_open")
    audio().play("lid_shut")
    heard = []
    for _ in range(150):
        if audio().sounding() and audio().sounding() not in heard:
            heard.append(audio().sounding())
        await frames()
    assert heard == [["lid_open"], ["lid_shut"]]
    assert audio().sounding() == []


async def test_a_horde_cannot_use_up_the_voices():
    await hush()
    audio().loop("heartbeat", True)
    most = 0
    for _ in range(30):
        for name in ("hunter_death", "hit", "slurp") * 50:
            audio().play(name)
        most = max(most, audio().sounding().count("hunter_death"))
        await frames()
    assert most == 4
    assert "heartbeat" in audio().sounding()


async def test_swings_vary_in_pitch_level_and_direction():
    await hush()
    swings = []
    for _ in range(600):
        audio().discard_effects()
        audio().play("swing")
        swings += [(p.pitch_scale, p.volume_linear, file_of(p)) for p in players("Gameplay")]
    pitches, gains, files = zip(*swings, strict=True)
    assert 0.880 < min(pitches) < 0.9 and 1.11 < max(pitches) < 1.136  # 220 cents.
    assert 0.262 < min(gains) < 0.28 and 0.36 < max(gains) < 0.378  # 18% of 0.32.
    assert 130 < files.count("swing_reversed") < 270


async def test_settings_reach_the_buses_and_mutes_keep_their_levels():
    await hush()
    profile().change(master_volume=0.5, music_muted=True)
    buses = [AudioServer.get_bus_index(name) for name in ("Master", "Music", "SFX")]
    assert [round(AudioServer.get_bus_volume_linear(bus), 2) for bus in buses] == [0.5, 0.7, 0.8]
    assert [AudioServer.is_bus_mute(bus) for bus in buses] == [False, True, False]


async def test_missing_files_are_silent_and_wrong_names_are_errors():
    await hush()
    assert all(library.has(name) for name in SOUNDS)
    library.clear()
    with patch("scripts.services.audio.library.FOLDER", "res://no_such_folder"):
        audio().play("lid_open")
        assert not library.has("lid_open") and not players("Gameplay")
    library.clear()
    with raises(KeyError, "swnig"):
        audio().play("swnig")
    with raises(ValueError, "polka"):
        audio().music("polka")


async def test_any_button_sounds_by_itself(root):
    await hush()
    button = Button()
    root.add_child(button)
    button.grab_focus()
    assert audio().sounding() == []
    await type_keys("Enter")
    assert audio().sounding() == ["menu_select"]
    await hush()
    back = Button()
    back.pressed.connect(lambda: audio().play("menu_back"))
    root.add_child(back)
    back.grab_focus()
    await type_keys("Enter")
    assert audio().sounding() == ["menu_back"]


async def test_a_card_moves_the_band_to_its_chord():
    await hush()
    audio().music("daydream")
    await frames(20)
    for bar, chord, phrase in (
        (5, "iv", "iv"),
        (9, "v", "v"),
        (11, "i", "bar11"),
        (12, "v", "bar12"),
    ):
        audio().blues.bar(bar)
        await frames(round(chorus.BEAT * 60) + 6)
        heard = {name for name, level in levels("Music").items() if level}
        assert heard == {"daydream", f"daydream_{chord}"}
        assert [name[:-2] for name in levels("Gameplay")] == [f"harmonica_{phrase}"]
    audio().blues.bar(5)
    audio().blues.bar(6)
    assert audio().blues.chord == "iv"  # The first does not wait for a beat that it has lost.
    audio().discard_effects()
    await frames(3)
    audio().blues.stomp(0.9)
    await until(audio().sounding)
    assert {name.rstrip("_123") for name in levels("Gameplay")} == {"stomp", "guitar_fierce"}


async def test_the_band_follows_the_cards_into_each_place_and_under_a_boss():
    for key, band in (("juke_joint", "juke_joint"), ("night_train_boss", "showdown")):
        await hush()
        audio().music(key)
        await frames(20)
        audio().blues.bar(9)
        await frames(round(chorus.BEAT * 60) + 6)
        assert {name for name, level in levels("Music").items() if level} == {key, f"{band}_v"}


async def test_the_editor_changes_saves_previews_copies_and_resets():
    with tempfile.TemporaryDirectory() as folder:
        await hush(folder)
        audio().music("title")
        audio().set_paused(True)
        await type_keys("F8")
        editor = audio().get_node("BalanceEditor")
        rows = editor.get_node("%Rows")
        assert editor.visible and rows.get_child_count() == len(SOUNDS) + 3
        rows.get_node("Night/Play").pressed.emit()
        rows.get_node("Dawn/Play").pressed.emit()
        await frames(20)
        rows.get_node("Night/Slider").value = 0.37
        rows.get_node("Sfx/Slider").value = 0.5
        assert (levels("Music"), levels("Previews")) == ({"night": 0.37}, {"dawn": 0.8})
        rows.get_node("Night/Stop").pressed.emit()
        await frames(20)
        assert levels("Music") == {"title": 0.1}

        profile().open(folder)
        editor.get_node("%Copy").pressed.emit()
        text = editor.get_node("%Source")
        assert text.visible  # There is no clipboard without a window.
        shipped = FileAccess.get_file_as_string("res://scripts/services/audio/sounds.toml")
        wanted = tomllib.loads(shipped)
        wanted["sounds"]["night"]["level"], wanted["groups"]["sfx"] = 0.37, 0.5
        assert tomllib.loads(text.text) == wanted

        editor.get_node("%Mute").button_pressed = True
        assert AudioServer.is_bus_mute(1) and AudioServer.is_bus_mute(2)
        editor.get_node("%Reset").pressed.emit()
        editor.get_node("%Copy").pressed.emit()
        assert text.text == shipped
        assert not AudioServer.is_bus_mute(1)
        await type_keys("F8")
        assert not editor.visible and not players("Previews")
        await hush()


async def listen(root, until_true, **flags):
    """Play a Classic run, and return each sound and piece of music in the order first heard."""
    await hush()
    main = load("res://scenes/app/main.tscn").instantiate()
    main.launch = Launch(mode="classic", **flags)
    root.add_child(main)
    main.mode.finished.disconnect(main.quit)
    heard = {}

    def note():
        heard.update(dict.fromkeys([*audio().sounding(), audio().music_state]))
        return until_true(main.mode.run)

    await until(note, limit=5000)
    return list(heard), main


async def test_a_night_is_heard_from_lid_to_lid(root):
    heard, _ = await listen(root, lambda run: run.night == 2, seed=1, bot="skilled")
    story = ["lid_open", "bat_loop", "night", "swing", "slurp", "boss_arrival", "victory"]
    assert [name for name in heard if name in story] == story
    assert {"lid_shut", "hit", "hunter_death", "boss_death", "coffin_ready"} <= set(heard)
    assert audio().music_state == "night"


async def test_the_last_seconds_have_a_heartbeat_which_the_dawn_ends(root):
    def hurry(run):
        if run.clock_runs:
            run.clock += 9
        return run.phase.value == "burned" and run.phase_ticks > 2

    heard, main = await listen(root, hurry, seed=1, bot="masher", fast=True)
    assert {"final_seconds", "heartbeat", "dawn", "burn"} <= set(heard)
    assert audio().music_state == "title" and "heartbeat" not in audio().sounding()
    await until(lambda: main.mode.run.over)
    assert audio().sounding() == ["defeat"]
