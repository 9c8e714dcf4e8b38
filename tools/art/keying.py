"""Lift a painted picture off its green or black backdrop."""

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageFilter

# Each ramp runs from fully painted to fully backdrop.
GREEN_RAMP = (10, 60)  # Of g - max(r, b).
GREEN_RAMP_SPARING_CLOTH = (60, 200)  # The same, for paint that holds green itself.
BLACK_RAMP = (40, 8)  # Of the brightest channel.
SOLID = 0.6  # Anything more opaque is paint, not speckle.
FRINGE = 2  # Pixels over which a brush or a JPEG mixes paint with backdrop.

Mask = NDArray[np.bool_]


def key_out_backdrop(picture: Image.Image) -> Image.Image:
    """A picture that has transparency already, or neither backdrop, is returned as it is."""
    pixels = np.array(picture.convert("RGBA"))
    if (pixels[..., 3] < 255).any():
        return picture
    rgb = pixels[..., :3].astype(np.int16)
    greenness = rgb[..., 1] - np.maximum(rgb[..., 0], rgb[..., 2])
    brightness = rgb.max(axis=2)
    backdrop_green = _border_median(greenness)
    if backdrop_green >= GREEN_RAMP[1]:
        backdrop = greenness >= backdrop_green * 0.8
        cloth = _shrunk((greenness > GREEN_RAMP[0]) & ~backdrop, FRINGE)
        low, high = GREEN_RAMP_SPARING_CLOTH if cloth.any() else GREEN_RAMP
        # A backdrop duller than the ramp's end must still vanish completely.
        alpha = _ramp(greenness, low, max(low + 1, min(high, backdrop_green * 0.9)))
    elif _border_median(brightness) <= BLACK_RAMP[1]:
        alpha = _ramp(brightness, *BLACK_RAMP)
    else:
        return picture

    near_paint, near_backdrop = _grown(alpha > SOLID, FRINGE), _grown(alpha == 0, FRINGE)
    alpha[~near_paint] = 0  # Speckle on the backdrop.
    alpha[near_paint & ~near_backdrop] = 1  # Speckle in the paint.
    if backdrop_green >= GREEN_RAMP[1]:
        _clean_fringe(pixels, clean=(alpha == 1) & ~near_backdrop, visible=alpha > 0)
    pixels[..., 3] = np.rint(alpha * 255)
    pixels[alpha == 0] = 0
    return Image.fromarray(pixels)


def _clean_fringe(pixels: NDArray[np.uint8], clean: Mask, visible: Mask) -> None:
    """Give edge pixels that took on green the colour of the paint just inside them.

    Subtracting the green instead would dull green cloth, and leaves red with a yellow rim.
    """
    inner, known = pixels[..., :3].astype(np.int16), clean.copy()
    for _ in range(2 * FRINGE + 1):
        for axis, step in ((0, 1), (0, -1), (1, 1), (1, -1)):
            reached = np.roll(known, step, axis) & visible & ~known
            inner[reached] = np.roll(inner, step, axis)[reached]
            known |= reached
    tinted = visible & (pixels[..., 1] > inner[..., 1] + GREEN_RAMP[0])
    pixels[tinted, :3] = inner[tinted]


def _ramp(values: NDArray[np.int16], painted: float, backdrop: float) -> NDArray[np.float64]:
    return np.clip((values - float(backdrop)) / (painted - backdrop), 0.0, 1.0)


def _border_median(values: NDArray[np.int16]) -> float:
    return float(np.median(np.concatenate([values[0], values[-1], values[:, 0], values[:, -1]])))


def _grown(mask: Mask, pixels: int) -> Mask:
    image = Image.fromarray(mask.astype(np.uint8))
    return np.array(image.filter(ImageFilter.MaxFilter(2 * pixels + 1))) > 0


def _shrunk(mask: Mask, pixels: int) -> Mask:
    return ~_grown(~mask, pixels)
