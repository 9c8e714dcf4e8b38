"""The committed sound files, measured as they decode."""

import re
from functools import cache
from pathlib import Path

import pytest

from scripts.services.audio import chorus
from scripts.services.audio.sounds import SOUNDS, Kind, files_of
from tests.support.engine import need

try:
    import numpy as np

    from tools.sound import dsp, measure
    from tools.sound.build import stale
except ImportError:
    np = None

ROOT = Path(__file__).resolve().parents[2]
FILES = {
    path.stem: path for path in (ROOT / "assets/sound").iterdir() if path.suffix in (".ogg", ".wav")
}
FINALES = ("finale_inquisitor", "finale_abbess", "finale_huntmaster")
THEMES = ("title", "night", "blood_moon", "chapel", "garden", *FINALES)
NAMES = "C C# D D# E F F# G G# A A# B".split()  # noqa: SIM905
SEVENTHS = {"i": "E G# B D", "iv": "A C# E G", "v": "B D# F# A"}


@pytest.fixture(autouse=True)
def _needs_the_sound_tools():
    need(np, "numpy, soundfile and mido")


@cache
def short(name):
    return measure.decode(FILES[name])


@cache
def measured(name):
    return measure.measure(measure.decode(FILES[name]))


def notes_in(audio):
    """The share of the sound's power in each of the twelve notes."""
    mono = audio.mean(axis=1)
    power, hertz = np.abs(np.fft.rfft(mono)) ** 2, np.fft.rfftfreq(len(mono), 1 / dsp.RATE)
    heard = (hertz > 50) & (hertz < 1000)
    note = np.round(69 + 12 * np.log2(hertz[heard] / 440)).astype(int) % 12
    shares = np.bincount(note, power[heard], 12) / power[heard].sum()
    return dict(zip(NAMES, shares, strict=True))


def chord_of(audio):
    notes = notes_in(audio)
    return max(SEVENTHS, key=lambda chord: sum(notes[n] for n in SEVENTHS[chord].split()))


@pytest.mark.parametrize("key", SOUNDS)
def test_every_sound_is_audible_and_unclipped(key):
    for name in files_of(key):
        found = measured(name)
        assert found.seconds >= 0.03
        assert found.peak <= -0.5
        assert found.punch + 20 * np.log10(SOUNDS[key].level) > -37
        if SOUNDS[key].loops:
            assert FILES[name].suffix == ".ogg"
            assert found.seam <= 1.5


def test_every_file_has_a_key_and_every_key_its_files():
    assert set(FILES) == {name for key in SOUNDS for name in files_of(key)}


def test_scripts_ask_only_for_sounds_that_exist():
    call = re.compile(r'(?:audio\(\)\.(?:play|loop)|\.cue_sound)\(\s*"(\w+)"')
    texts = (path.read_text(encoding="utf-8") for path in (ROOT / "scripts").rglob("*.py"))
    asked = {key for text in texts for key in call.findall(text)}
    assert "bat_flutter" in asked
    assert asked <= set(SOUNDS)


def test_the_files_are_built_from_the_present_sources():
    assert stale(ROOT / "assets/raw/sound", ROOT / "assets/sound") == []


def test_effects_start_at_once_and_end_without_a_click():
    for key, sound in SOUNDS.items():
        for name in files_of(key) if sound.kind is not Kind.MUSIC and not sound.loops else ():
            level = np.abs(short(name)[:, 0])
            assert np.argmax(level > level.max() / 30) < dsp.frames(0.1), name
            assert level[-1] < 0.01, name


def test_themes_last_over_a_minute_and_all_music_sits_within_two_decibels():
    assert all(measured(theme).seconds > 60 for theme in THEMES)
    levels = [measured(theme).loudness for theme in THEMES]
    for key, backing in chorus.BACKINGS.items():
        assert len(short(key)) == dsp.frames(backing.bars * chorus.BAR)
        for stem in backing.stems.values():
            assert len(short(stem)) % dsp.frames(chorus.BAR) == 0
            both = min(len(short(key)), len(short(stem)))
            levels.append(dsp.loudness(short(key)[:both] + short(stem)[:both]))
    assert max(levels) - min(levels) < 2


@pytest.mark.parametrize("bar", range(1, 13))
def test_the_harmonica_opens_each_bar_on_its_chord(bar):
    wanted = "i i i i iv iv i i v iv i v".split()[bar - 1]  # noqa: SIM905
    for name in chorus.phrases(bar):
        assert chord_of(short(name)[: dsp.frames(chorus.BEAT)]) == wanted, name


@pytest.mark.parametrize("key", chorus.BACKINGS)
def test_each_backing_has_a_stem_on_each_chord(key):
    for chord, stem in chorus.BACKINGS[key].stems.items():
        assert chord_of(short(stem)[: dsp.frames(4 * chorus.BAR)]) == chord
