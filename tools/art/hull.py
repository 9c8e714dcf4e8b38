"""The octagon round a picture's paint. Drawn on that, it costs about half of what its page does."""

import numpy as np
from PIL import Image

Corner = tuple[float, float]  # In shares of the page.

HULL = "data-hull"
MARGIN = 2  # Texels: half of one to leave its centre, and the rest for filtering.


def hull_of(picture: Image.Image) -> list[Corner]:
    """Its eight corners, clockwise from the left end of the top edge."""
    y, x = (axis + 0.5 for axis in np.nonzero(np.asarray(picture.getchannel("A"))))
    width, height = picture.size
    left, right = max(0, x.min() - MARGIN), min(width, x.max() + MARGIN)
    top, bottom = max(0, y.min() - MARGIN), min(height, y.max() + MARGIN)

    def cut(across: float, down: float) -> float:
        """How far along each edge the corner of the box at this point can be cut off."""
        return max(0, float((abs(x - across) + abs(y - down)).min()) - 2 * MARGIN)

    first, second = cut(left, top), cut(right, top)
    third, fourth = cut(right, bottom), cut(left, bottom)
    corners = [
        (left + first, top),
        (right - second, top),
        (right, top + second),
        (right, bottom - third),
        (right - third, bottom),
        (left + fourth, bottom),
        (left, bottom - fourth),
        (left, top + first),
    ]
    return [(across / width, down / height) for across, down in corners]
