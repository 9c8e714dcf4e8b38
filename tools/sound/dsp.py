"""Filters, reverb, limiting and loudness. Audio is an array of frames by channels."""

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

Samples = NDArray[np.float64]

RATE = 44_100
_FLOOR = 1e-12
_TAPS = 8192  # Long enough for a 20 Hz slope to settle.
_LEAD = 256  # Of them, those that come before the impulse.


def frames(seconds: float) -> int:
    return round(seconds * RATE)


def linear(decibels: float) -> float:
    return float(10 ** (decibels / 20))


def peak(audio: Samples) -> float:
    """The highest sample, in dBFS."""
    return float(20 * np.log10(np.abs(audio).max() + _FLOOR))


def _convolved(audio: Samples, kernel: Samples) -> Samples:
    """In blocks, which is several times quicker than one transform of a whole theme."""
    size = 1 << (len(kernel) + min(len(audio), 2 * len(kernel))).bit_length()
    step = size - len(kernel)
    spectrum = np.fft.rfft(kernel.T, size)
    result = np.zeros((audio.shape[1], len(audio) + size))
    for start in range(0, len(audio), step):
        if (block := audio[start : start + step].T).any():
            result[:, start : start + size] += np.fft.irfft(np.fft.rfft(block, size) * spectrum)
    return result.T[: len(audio) + len(kernel)]


def filtered(audio: Samples, response: Callable[[Samples], NDArray[np.inexact]]) -> Samples:
    """Apply a gain, real or complex, that is given for each frequency in hertz."""
    gains = response(np.fft.rfftfreq(_TAPS, 1 / RATE).astype(np.float64))
    kernel = np.roll(np.fft.irfft(gains), _LEAD)[:, None]
    return _convolved(audio, kernel)[_LEAD : _LEAD + len(audio)]


def passband(audio: Samples, low: float, high: float) -> Samples:
    """Second-order Butterworth slopes on both sides."""

    def response(hertz: Samples) -> NDArray[np.inexact]:
        below, above = 1j * hertz / low, 1j * hertz / high
        slopes = (1 + 2**0.5 * below + below**2) * (1 + 2**0.5 * above + above**2)
        return np.asarray(below**2 / slopes)

    return filtered(audio, response)


def reverberated(audio: Samples, seconds: float, wet: float) -> Samples:
    """Add a stone room: noise that dies away by 60 dB in `seconds`, the treble soonest."""
    dice = np.random.default_rng(0)  # The same room for every sound.
    time = np.arange(frames(seconds))[:, None] / RATE
    noise = dice.standard_normal((len(time), audio.shape[1]))
    bands = ((140, 900, 1.0), (900, 3000, 0.75), (3000, 7000, 0.35))
    room = np.zeros_like(noise)
    for low, high, share in bands:
        room += passband(noise, low, high) * 10 ** (-3 * time / (seconds * share))
    room *= np.clip((time - 0.012) / 0.02, 0, 1)  # The walls are some way off.
    mixed = _convolved(audio, room)
    mixed *= linear(wet) * np.sqrt(np.sum(audio**2) / (np.sum(mixed**2) + _FLOOR))
    mixed[: len(audio)] += audio
    return mixed


def wrapped(audio: Samples, length: int) -> Samples:
    """Fold whatever rings past the end of a loop back onto its start."""
    padded = np.pad(audio, ((0, -len(audio) % length), (0, 0)))
    return np.asarray(padded.reshape(-1, length, audio.shape[1]).sum(axis=0))


def limited(audio: Samples, ceiling: float, reach: float) -> Samples:
    """Dip the level smoothly for `reach` seconds round each peak. The two ends count as joined."""
    block = 32
    padded = np.pad(np.abs(audio).max(axis=1), (0, -len(audio) % block))
    needed = np.minimum(1, linear(ceiling) / (padded.reshape(-1, block).max(axis=1) + _FLOOR))
    blocks = max(frames(reach) // block, 1)
    held = np.min([np.roll(needed, by) for by in range(-blocks - 1, blocks + 2)], axis=0)
    smooth = np.mean([np.roll(held, by) for by in range(-blocks, blocks + 1)], axis=0)
    gains = np.interp(np.arange(len(audio)), (np.arange(len(smooth)) + 0.5) * block, smooth)
    return np.asarray(audio * gains[:, None])


def _k_weighting(hertz: Samples) -> NDArray[np.inexact]:
    """The two filters of ITU-R BS.1770, whose coefficients are for 48 kHz."""
    z = np.exp(-2j * np.pi * hertz / 48_000)
    shelf = (1.5351249 - 2.6916962 * z + 1.1983928 * z**2) / (1 - 1.6906593 * z + 0.7324808 * z**2)
    return np.asarray(shelf * (1 - z) ** 2 / (1 - 1.99004745 * z + 0.99007225 * z**2))


def _powers(audio: Samples, window: float) -> Samples:
    """Weighted power in overlapping windows. Mono counts twice, as both speakers play it."""
    size = frames(window)
    weighted = filtered(np.pad(audio, ((0, max(size - len(audio), 0)), (0, 0))), _k_weighting)
    total = np.concatenate(([0], np.cumsum(2 * np.mean(weighted**2, axis=1))))
    starts = np.arange(0, len(total) - size, size // 4)
    return np.asarray((total[starts + size] - total[starts]) / size)


def _lufs(power: float) -> float:
    return float(-0.691 + 10 * np.log10(power + _FLOOR))


def loudness(audio: Samples) -> float:
    """Integrated loudness in LUFS, which leaves out rests."""
    powers = _powers(audio, 0.4)
    powers = powers[powers >= powers.max() * 1e-6]
    return _lufs(powers[powers >= powers.mean() / 10].mean())


def punch(audio: Samples) -> float:
    """The loudness of the loudest tenth of a second: most effects are too short to integrate."""
    return _lufs(_powers(audio, 0.1).max())
