"""The game's own mix, recorded by the engine's movie writer."""

import pytest

from tests.support.engine import ROOT, need

try:
    import numpy as np

    from tools.sound.measure import decode
except ImportError:
    np = None

RATE = 48_000  # The movie writer's.


def sound_of(film):
    """The left channel of an AVI file's 16-bit sound."""
    data, chunks = film.read_bytes(), []
    at = data.index(b"movi") + 4
    while (kind := data[at : at + 4]) in (b"00db", b"01wb"):
        size = int.from_bytes(data[at + 4 : at + 8], "little")
        if kind == b"01wb":
            chunks.append(data[at + 8 : at + 8 + size])
        at += 8 + size + size % 2
    return np.frombuffer(b"".join(chunks), "<i2")[::2] / 32768


def gain_of(theme, heard):
    """How strongly `theme` is in `heard`, wherever the two line up, and where that is."""
    size = 1 << 20
    match = np.fft.irfft(np.fft.rfft(theme, size) * np.conj(np.fft.rfft(heard, size)))
    at = int(match.argmax())
    return match[at] / np.sum(theme[at : at + len(heard)] ** 2), at / RATE


def test_the_music_ducks_to_a_fifth_on_pause_and_plays_on(engine, display, tmp_path):
    need(np, "numpy and soundfile")
    film = tmp_path / "night.avi"
    script = {"DISPLAY": display, "INSIDE_TESTS": "tests.sound.paused_night test_pause_and_resume"}
    flags = ("--write-movie", film, "--fixed-fps", 8, "res://tests/support/inside.tscn")
    assert "@end passed" in engine.run(*flags, env=script).assert_clean().log
    heard, theme = sound_of(film), decode(ROOT / "assets/sound/night.ogg")[: 8 * 44_100, 0]
    theme = np.fft.irfft(np.fft.rfft(theme), 8 * RATE) * RATE / 44_100
    gains, places = zip(
        *(gain_of(theme, heard[second * RATE :][:RATE]) for second in (1, 3, 5)), strict=True
    )
    print(f"The night theme's gain before, during and after the pause: {np.round(gains, 3)}")
    assert gains == pytest.approx([0.35, 0.07, 0.35], rel=0.08)  # 0.5 x 0.7, and a fifth of it.
    assert np.diff(places) == pytest.approx([2, 2], abs=0.01)
