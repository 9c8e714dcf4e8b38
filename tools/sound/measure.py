"""Measures built files as the game will decode them."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
import soundfile

from tools.sound import dsp
from tools.sound.build import SUFFIXES
from tools.sound.dsp import Samples


@dataclass(frozen=True, slots=True)
class Measures:
    seconds: float
    peak: float  # dBFS.
    punch: float  # LUFS of the loudest tenth of a second.
    loudness: float  # Integrated LUFS.
    seam: float


def sound_files(folder: Path) -> list[Path]:
    return sorted(path for path in folder.iterdir() if path.suffix in SUFFIXES)


def decode(path: Path) -> Samples:
    return np.asarray(soundfile.read(path, always_2d=True)[0])


def measure(audio: Samples) -> Measures:
    return Measures(
        len(audio) / dsp.RATE, dsp.peak(audio), dsp.punch(audio), dsp.loudness(audio), seam(audio)
    )


def seam(audio: Samples) -> float:
    """The jump from the last sample to the first, over the largest step within 20 ms of it.

    At 1 or less, the join of a loop is no sharper than the sound around it.
    """
    near = dsp.frames(0.02)
    steps = np.abs(np.diff(np.concatenate((audio[-near:], audio[:near])), axis=0)).max(axis=1)
    middle = len(steps) // 2
    return float(steps[middle] / max(np.delete(steps, middle).max(), 1e-3))


def table(folder: Path) -> str:
    rows = [f"{'file':28}{'KB':>6}{'seconds':>9}{'peak':>7}{'punch':>7}{'LUFS':>7}{'seam':>6}"]
    for path in sound_files(folder):
        found = measure(decode(path))
        rows.append(
            f"{path.name:28}{path.stat().st_size / 1000:6.0f}{found.seconds:9.2f}{found.peak:7.1f}"
            f"{found.punch:7.1f}{found.loudness:7.1f}{found.seam:6.2f}"
        )
    return "\n".join(rows)
