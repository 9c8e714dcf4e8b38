"""Scores and recipes in, sound files out."""

import shutil
from fractions import Fraction
from pathlib import Path

import pytest

from tests.support.engine import need

try:
    import numpy as np

    from tools.sound import dsp, measure, notation, soundfont
    from tools.sound.__main__ import main
except ImportError:
    np = None

EFFECTS = """
[effects.knock]
loudness = -15
layers = [{ wave = "sine", length = 0.2, pitch = [300, 100] }]

[effects.wind]
loop = 1
loudness = -15
reverb = 1
layers = [{ wave = "noise", length = 1.5, band = [300, 900], attack = 0.5 }]
"""
SCORE = """
[lines]
tune = "A4:2 E5 | D5:4 |"

[music.air]
tempo = 240
beats = 4
form = ["verse"]
loudness = -16
reverb = 2
parts.lead = { instrument = "harmonica" }
sections.verse = { harmony = "[A2 E3]:4 | [D3 A3]", lead = "$tune" }
"""


@pytest.fixture(autouse=True)
def _needs_the_sound_tools():
    need(np, "numpy, soundfile and mido")


@pytest.fixture
def sources(tmp_path):
    folder = tmp_path / "raw" / "sound"
    folder.mkdir(parents=True)
    (folder / "effects.toml").write_text(EFFECTS)
    assert main([str(folder)]) == 0
    return folder


def built(sources):
    return {path.name: path.read_bytes() for path in (sources.parents[1] / "sound").iterdir()}


def test_rendering_again_gives_the_same_bytes(sources):
    before = built(sources)
    assert set(before) == {"knock.wav", "wind.ogg"}
    assert main([str(sources), "--force"]) == 0
    assert built(sources) == before
    assert len(measure.decode(sources.parents[1] / "sound/wind.ogg")) == 44_100


def test_only_what_changed_or_was_damaged_is_rendered(sources, capsys):
    (sources / "effects.toml").write_text(EFFECTS.replace("[300, 100]", "[400, 100]"))
    capsys.readouterr()
    assert main([str(sources), "--check"]) == 1
    assert capsys.readouterr().out == "Out of date: knock\n"
    main([str(sources)])
    assert "wind" not in capsys.readouterr().out
    before = built(sources)
    (sources.parents[1] / "sound/wind.ogg").write_bytes(b"")
    main([str(sources)])
    assert built(sources) == before


def test_a_dropped_recipe_takes_its_file_and_no_other(sources):
    (sources.parents[1] / "sound/mine.wav").write_bytes(b"recorded elsewhere")
    (sources / "effects.toml").write_text(EFFECTS.split("[effects.wind]")[0])
    assert main([str(sources)]) == 0
    assert set(built(sources)) == {"knock.wav", "mine.wav"}


def test_a_source_saved_with_a_bom_and_crlf_is_unchanged(sources):
    (sources / "effects.toml").write_text(EFFECTS, encoding="utf-8-sig", newline="\r\n")
    assert main([str(sources), "--check"]) == 0


@pytest.mark.parametrize(
    ("text", "said"),
    [
        (SCORE.replace("D5:4", "D5:3"), "section verse: lead: bar 2: it has 3 beats, not 4"),
        (SCORE.replace("E5", "H5"), "bar 1: 'H5' is not a note"),
        (SCORE.replace("E5", "3"), "the harmony has no voice 3"),
        (SCORE.replace("$tune", "$tun"), "there is no line called 'tun'"),
        (SCORE.replace("A4:2", "$tune"), "nested at most 8 deep"),
        (SCORE.replace("A4:2", "$tune" * 50), "at most 50000 characters"),
        (SCORE.replace("$tune", f"[{'A4 ' * 15_000}]:4"), "at most 20000 notes"),
        (SCORE.replace("harmonica", "kazoo"), "part lead: instrument must be one of"),
        (SCORE.replace('["verse"]', '["chorus"]'), "'chorus', which is not a section"),
        (SCORE.replace("240", "nan"), "tempo: expected a number from 20 to 600"),
        (SCORE.replace("reverb", "revreb"), "'revreb' means nothing here"),
        (SCORE.replace("music.air", 'music."../air"'), "cannot name a file"),
        (EFFECTS, "knock is already in effects.toml"),
        (EFFECTS.replace("0.2", "1e9"), "knock: layer 1: length: expected a number from 0.005 to"),
        (EFFECTS.replace("length = 0.2,", ""), "knock: layer 1: length: it is missing"),
        (EFFECTS.replace("[300, 100]", "0"), "pitch[0]: expected a number from 1 to 16,000"),
        (EFFECTS.replace("sine", "sign"), "wave: expected one of sine, saw, noise"),
        (SCORE.replace('"harmonica"', '"harmonica", tempo = 90'), "'tempo' means nothing here"),
        (
            EFFECTS.replace("knock", "rap").replace("wind", "gust")
            + "[effects.late]\ncopy = 'rap'\ncut = [5, 6]",
            "late: the cut leaves nothing",
        ),
        ("[music", "Expected ']'"),
        ("a = " + "[" * 5000, "nested deeper than the limit"),
        ("#" * 300_000, "at most 200000 bytes"),
    ],
    ids=lambda value: value[:30] if "\n" not in value else "",
)
def test_a_bad_source_is_named_and_nothing_is_written(sources, capsys, text, said):
    before, ledger = built(sources), (sources / "built.json").read_bytes()
    (sources / "effects.toml").write_text(EFFECTS.replace("-15", "-20"))
    (sources / "faulty.toml").write_text(text)
    assert main([str(sources)]) == 1
    error = capsys.readouterr().err
    assert "faulty.toml" in error and said in error
    assert (built(sources), (sources / "built.json").read_bytes()) == (before, ledger)


def test_a_missing_fluidsynth_is_explained(sources, capsys, monkeypatch):
    monkeypatch.setenv("PATH", str(sources))
    assert main([str(sources)]) == 0  # Nothing has changed, so it is not needed.
    (sources / "score.toml").write_text(SCORE)
    assert main([str(sources)]) == 1
    assert "apt-get install fluidsynth" in capsys.readouterr().err


def test_a_score_is_rendered_in_tune_and_its_tail_wraps_round(sources):
    found = shutil.which("fluidsynth") and Path(soundfont.DEBIAN_SOUNDFONT).exists()
    need(found, "fluidsynth and its soundfont")
    (sources / "score.toml").write_text(SCORE)
    assert main([str(sources)]) == 0
    audio = measure.decode(sources.parents[1] / "sound/air.ogg")
    assert audio.shape == (88_200, 2)
    assert dsp.loudness(audio) == pytest.approx(-16, abs=0.5)

    def spectrum(start):  # Of 0.2 seconds, in bins of 1 Hz.
        piece = audio[dsp.frames(start) :][:8820].mean(axis=1)
        return np.abs(np.fft.rfft(piece * np.hanning(8820), 44_100))[:800]

    assert [spectrum(at).argmax() for at in (0.2, 0.7, 1.5)] == pytest.approx(
        [440, 659, 587], abs=3
    )
    assert spectrum(0)[580:595].max() > 2 * spectrum(0.7)[580:595].max()  # The last D rings on.


def test_a_figure_follows_the_harmony_and_held_voices_are_tied():
    harmony = notation.Harmony("[C3 G3]:2 | [E3 G3]", 2)
    figure = notation.read_part("1:.5 _ 2+:1/3 r:2/3", 2, harmony)
    third = Fraction(1, 3)
    assert [(n.start, n.length, n.pitch) for n in figure] == [
        (0, 1, 48),
        (1, third, 67),
        (2, 1, 52),
        (3, third, 67),
    ]
    held = notation.read_part("8vb hold 1 2", 2, harmony)
    assert [(n.start, n.length, n.pitch) for n in held] == [(0, 2, 36), (2, 2, 40), (0, 4, 43)]


def test_the_meter_reads_the_reference_tone():
    """A 1 kHz sine at -23 dBFS in both channels is -23 LUFS."""
    tone = dsp.linear(-23) * np.sin(2 * np.pi * 1000 * np.arange(88_200) / 44_100)
    assert dsp.loudness(np.column_stack((tone, tone))) == pytest.approx(-23, abs=0.1)
