"""Draws a built file as a waveform over a spectrogram, for judging it by eye."""

from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw

from tools.sound import dsp
from tools.sound.measure import decode, sound_files

WAVE_HEIGHT, SPECTRUM_HEIGHT = 60, 240
LOWEST, HIGHEST = 40, 16_000  # Hertz, on a scale of even octaves.
RANGE = 60  # Decibels from white to black.


def draw_all(folder: Path, out: Path) -> None:
    out.mkdir(parents=True, exist_ok=True)
    for path in sound_files(folder):
        draw(path).save(out / f"{path.stem}.png")


def draw(path: Path) -> Image.Image:
    mono = decode(path).mean(axis=1)
    seconds = len(mono) / dsp.RATE
    width, size = (1800, 4096) if seconds > 20 else (300, 1024)
    padded = np.pad(mono, size // 2)
    starts = np.linspace(0, len(mono) - 1, width).astype(int)
    power = np.abs(np.fft.rfft([padded[at : at + size] * np.hanning(size) for at in starts]))
    bins = np.geomspace(HIGHEST, LOWEST, SPECTRUM_HEIGHT) * size / dsp.RATE
    rows = np.array([np.interp(bins, np.arange(len(column)), column) for column in power]).T
    light = np.clip(1 + 20 * np.log10(rows / rows.max() + 1e-9) / RANGE, 0, 1)
    colours = np.stack((light**0.8, light**2, light**4 * 0.6 + light * 0.4), axis=-1)
    picture = Image.new("RGB", (width, WAVE_HEIGHT + SPECTRUM_HEIGHT), "#181020")
    picture.paste(Image.fromarray((colours * 255).astype(np.uint8)), (0, WAVE_HEIGHT))
    pen, middle = ImageDraw.Draw(picture), WAVE_HEIGHT / 2
    for x, piece in enumerate(np.array_split(mono, min(width, len(mono)))):
        pen.line((x, middle * (1 - piece.max()), x, middle * (1 - piece.min())), "#9d6bff")
    pen.text((3, 0), f"{path.name}  {seconds:.2f} s", "white")
    return picture
