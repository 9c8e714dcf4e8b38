"""The red-friendly palette, as the real shader draws it and as eyes without red or green see it.

With `-s` it prints the distances that docs/controls.md quotes.
"""

from itertools import combinations

import numpy as np
from PIL import Image

from tests.support.engine import WINDOWED

# Machado, Oliveira and Fernandes (2009), at full severity, on linear RGB.
EYES = {
    "protanopia": [
        [0.152286, 1.052583, -0.204868],
        [0.114503, 0.786281, 0.099216],
        [-0.003882, -0.048116, 1.051998],
    ],
    "deuteranopia": [
        [0.367322, 0.860646, -0.227968],
        [0.280085, 0.672501, 0.047413],
        [-0.011820, 0.042940, 0.968881],
    ],
}
TO_XYZ = np.array([[0.4124, 0.3576, 0.1805], [0.2126, 0.7152, 0.0722], [0.0193, 0.1192, 0.9505]])
COLUMNS = {"the Count": (280, 520), "blood": (600, 680), "danger": (760, 1000)}
PLAINLY_DIFFERENT = 30  # In CIELAB, where about 2 is the least that anyone sees.


def read(path):
    with Image.open(path) as picture:
        return np.asarray(picture.convert("RGB")) / 255


def seen_by(eyes, pixels):
    """The CIELAB colour of the pixels blurred together, as something small or moving is seen."""
    linear = np.where(pixels <= 0.04045, pixels / 12.92, ((pixels + 0.055) / 1.055) ** 2.4)
    light = np.clip(linear @ np.array(eyes).T, 0, 1).mean(axis=0)
    xyz = TO_XYZ @ light / TO_XYZ.sum(axis=1)
    x, y, z = np.where(xyz > 0.008856, np.cbrt(xyz), 7.787 * xyz + 16 / 116)
    return np.array([116 * y - 16, 500 * (x - y), 200 * (y - z)])


def distances(folder, palette, eyes):
    covered = np.abs(read(folder / "off-things.png") - read(folder / "off-floor.png")).max(2) > 0.15
    covered[:300] = False  # The windows and torches move by themselves.
    things, floor = read(folder / f"{palette}-things.png"), read(folder / f"{palette}-floor.png")
    colours = {"the floor": seen_by(eyes, floor[300:580, 280:1000].reshape(-1, 3))}
    for name, (left, right) in COLUMNS.items():
        colours[name] = seen_by(eyes, things[:, left:right][covered[:, left:right]])
    return {
        (one, other): float(np.linalg.norm(colours[one] - colours[other]))
        for one, other in combinations(colours, 2)
    }


def test_blood_the_count_danger_and_the_floor_stand_apart(engine, display, tmp_path):
    environment = {"DISPLAY": display, "PICTURES": str(tmp_path)}
    engine.run(*WINDOWED, "res://tests/input/palette_sample.tscn", env=environment).assert_clean()
    for name, eyes in EYES.items():
        off, on = distances(tmp_path, "off", eyes), distances(tmp_path, "on", eyes)
        for pair in on:
            print(f"{name}: {' and '.join(pair)}: {off[pair]:.0f} off, {on[pair]:.0f} on")
        assert min(on.values()) >= PLAINLY_DIFFERENT
        assert min(on.values()) > min(off.values())
        assert on["blood", "danger"] > 1.5 * off["blood", "danger"]
