"""Makes one synthesised layer: a wave, then its filters, then its envelope."""

import numpy as np
from numpy.typing import NDArray

from tools.sound import dsp
from tools.sound.dsp import RATE, Samples
from tools.sound.recipes import Wave

FORMANT_Q = 7
_WINDOW = 512  # Frames over which a moving band stands still.


def synthesise(wave: Wave, detune: float, dice: np.random.Generator) -> Samples:
    count = dsp.frames(wave.length)
    signal = _oscillate(wave, count, detune, dice)
    if wave.band:
        signal = _swept(signal, [hertz * detune for hertz in wave.band], wave.width)
    if wave.formants:
        signal = _resonated(signal, [hertz * detune**0.5 for hertz in wave.formants])
    if wave.tremolo:
        signal = signal * np.sin(np.pi * np.cumsum(_glide(list(wave.tremolo), count)) / RATE) ** 2
    return (signal * _envelope(wave, count))[:, None]


def _glide(values: list[float], count: int) -> Samples:
    """Pass through the values at even spaces, moving in equal musical steps."""
    places = np.linspace(0, len(values) - 1, count)
    return np.asarray(np.exp(np.interp(places, np.arange(len(values)), np.log(values))))


def _oscillate(wave: Wave, count: int, detune: float, dice: np.random.Generator) -> Samples:
    if wave.shape == "noise":
        return dice.standard_normal(count)
    wander = np.exp(wave.rough * dice.uniform(-1, 1, max(int(wave.length * 60), 2)))
    step = _glide(list(wave.pitch), count) * _glide(list(wander), count) * detune / RATE
    phase = np.cumsum(step)
    if wave.shape == "crackle":  # Sparks at random, `pitch` of them a second.
        sparks = dice.random(count) < step
        sparks[count // 20] = True
        return np.asarray(sparks * dice.standard_normal(count))
    if wave.shape == "pulses":  # Stick and slip, as of a hinge.
        return np.diff(np.floor(phase), prepend=-1) * dice.uniform(0.4, 1, count)
    if wave.shape == "saw":
        return _saw(phase % 1, step)
    # A struck thing loses its upper partials first.
    progress = np.linspace(0, 1, count)
    signal = np.zeros(count)
    for rank, ratio in enumerate(wave.partials or (1,)):
        level = np.exp(-0.9 * rank * progress) / (1 + 0.4 * rank) * (step * ratio < 0.45)
        signal += level * np.sin(2 * np.pi * ratio * phase)
    return signal


def _saw(phase: Samples, step: Samples) -> Samples:
    """A sawtooth with its jump rounded off, which would otherwise alias."""
    after, before = np.minimum(phase / step, 1), np.minimum((1 - phase) / step, 1)
    return np.asarray(2 * phase - 1 + (1 - after) ** 2 - (1 - before) ** 2)


def _swept(signal: Samples, band: list[float], octaves: float) -> Samples:
    """Keep a band, `octaves` wide, whose centre moves."""
    hop, window = _WINDOW // 4, np.hanning(_WINDOW)
    padded = np.pad(signal, _WINDOW)
    starts = range(0, len(padded) - _WINDOW, hop)
    centres = np.pad(_glide(band, max(len(starts) - 4, 1)), 2, mode="edge")
    hertz = np.maximum(np.fft.rfftfreq(_WINDOW, 1 / RATE), 20)
    result = np.zeros_like(padded)
    for start, centre in zip(starts, centres, strict=True):
        gains = np.exp(-2 * (np.log2(hertz / centre) / octaves) ** 2)
        spectrum = np.fft.rfft(padded[start : start + _WINDOW] * window)
        gains /= np.sqrt(np.sum(gains**2)) + 1e-9  # As loud low down as high up.
        result[start : start + _WINDOW] += np.fft.irfft(spectrum * gains) * window
    return result[_WINDOW:-_WINDOW]


def _resonated(signal: Samples, formants: list[float]) -> Samples:
    """Ring at fixed frequencies, as a throat or a wooden box does."""

    def response(hertz: Samples) -> NDArray[np.inexact]:
        s = 1j * hertz[:, None] / np.array(formants)
        return np.asarray(np.sum(s / FORMANT_Q / (1 + s / FORMANT_Q + s**2), axis=1))

    return dsp.filtered(signal[:, None], response)[:, 0]


def _envelope(wave: Wave, count: int) -> Samples:
    time = np.linspace(0, wave.length, count)
    rise = np.sin(np.pi / 2 * np.minimum(time / wave.attack, 1)) ** 2
    top = wave.attack + wave.hold
    fallen = np.clip((time - top) / (wave.length - top), 0, 1)
    return np.asarray(rise * np.exp(-wave.decay * fallen) * (1 - fallen**3))
