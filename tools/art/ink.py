"""The finish that every figure shares: a bold outline and a rim of moonlight."""

import math

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageOps

INK = (20, 10, 30)
MOONLIGHT = np.array([196, 208, 255], dtype=np.float32)
# In canvas pixels.
OUTLINE = 1.1  # Added outside the drawing's own lines.
RIM = (2.6, 3.0)  # How far the light reaches in from behind and from above, lines included.
RIM_STRENGTH = 0.62


def inked(picture: Image.Image, scale: float) -> Image.Image:
    """`scale` is the picture's texels per canvas pixel."""
    box = picture.getchannel("A").getbbox()
    if box is None:
        return picture
    margin = math.ceil(OUTLINE * scale) + 1
    figure = np.array(ImageOps.expand(picture.crop(box), margin))
    alpha = np.divide(figure[..., 3], 255, dtype=np.float32)
    _light_the_rim(figure, alpha, scale)
    # Smoke and motion smears are translucent, and get no outline.
    outline = _spread(np.clip(alpha * 2.5 - 1.5, 0, 1), OUTLINE * scale)
    finished = Image.new("RGBA", (figure.shape[1], figure.shape[0]), INK)
    finished.putalpha(Image.fromarray(np.rint(outline * 255).astype(np.uint8)))
    finished.alpha_composite(Image.fromarray(figure))
    page = Image.new("RGBA", picture.size)
    page.paste(finished, (box[0] - margin, box[1] - margin))
    return page


def _light_the_rim(figure: NDArray[np.uint8], alpha: NDArray[np.float32], scale: float) -> None:
    colour = figure[..., :3].astype(np.float32)
    right, down = (round(reach * scale) for reach in RIM)
    sheltered = np.pad(alpha, ((down, 0), (right, 0)))[: alpha.shape[0], : alpha.shape[1]]
    paint = np.clip((colour.max(axis=2) - max(INK)) / 22, 0, 1)  # Ink lines stay dark.
    light = ((1 - sheltered) * paint * RIM_STRENGTH)[..., None]
    figure[..., :3] = np.rint(colour + (255 - colour) * MOONLIGHT / 255 * light)


def _spread(alpha: NDArray[np.float32], radius: float) -> NDArray[np.float32]:
    """Grow a shape by a round, soft-edged brush."""
    reach = math.ceil(radius)
    spread = alpha.copy()
    for dy in range(-reach, reach + 1):
        for dx in range(-reach, reach + 1):
            if (weight := min(1.0, radius + 1 - math.hypot(dx, dy))) > 0:
                np.maximum(spread, np.roll(alpha, (dy, dx), (0, 1)) * weight, out=spread)
    return spread
