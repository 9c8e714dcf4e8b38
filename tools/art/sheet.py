"""Trim a rig's frames and pack them into one texture."""

import math
from dataclasses import dataclass

from PIL import Image

from tools.art.drawing import MAX_SIDE, SourceError
from tools.art.poses import Animation
from tools.art.rig import Grip, Rig

GAP = 2  # Empty texels between frames, so that filtering never blends two of them.

Box = tuple[int, int, int, int]  # Left, top, width, height.


@dataclass(frozen=True)
class Cell:
    region: Box  # Where the trimmed frame lies on the sheet.
    margin: Box  # What trimming took from the shared crop, in AtlasTexture's terms.


@dataclass(frozen=True)
class Strip:
    animation: Animation
    cells: list[int]
    grips: list[Grip]


@dataclass(frozen=True)
class Sheet:
    picture: Image.Image
    cells: list[Cell]
    strips: list[Strip]


def packed(rig: Rig) -> Sheet:
    """All frames share one crop, centred on the drawing's origin. Repeats are stored once."""
    numbers: dict[tuple[Box, bytes], int] = {}
    pieces: list[tuple[Box, Image.Image]] = []
    strips = []
    for animation in rig.animations.values():
        frames, cells = rig.frames(animation), []
        for index, frame in enumerate(frames):
            box = _content(rig, frame.picture, f"frame {index} of {animation.name}")
            piece = frame.picture.crop((box[0], box[1], box[0] + box[2], box[1] + box[3]))
            number = numbers.setdefault((box, piece.tobytes()), len(pieces))
            if number == len(pieces):
                pieces.append((box, piece))
            cells.append(number)
        strips.append(Strip(animation, cells, [frame.grip for frame in frames if frame.grip]))

    size, places = _smallest_layout(rig, [piece.size for _, piece in pieces])
    picture = Image.new("RGBA", size)
    origin_x, origin_y = (round(-edge * rig.drawing.scale) for edge in rig.drawing.box[:2])
    half_x = max(max(origin_x - x, x + width - origin_x) for (x, _, width, _), _ in pieces)
    half_y = max(max(origin_y - y, y + height - origin_y) for (_, y, _, height), _ in pieces)
    placed = []
    for ((x, y, width, height), piece), place in zip(pieces, places, strict=True):
        picture.paste(piece, place)
        left, top = x - origin_x + half_x, y - origin_y + half_y
        margin = (left, top, 2 * half_x - width, 2 * half_y - height)
        placed.append(Cell((*place, width, height), margin))
    return Sheet(picture, placed, strips)


def gridded(rig: Rig) -> Image.Image:
    """A row of whole pages for each animation, for a shader that picks cells by number."""
    width, height = rig.drawing.texels
    columns = max(len(animation.poses) for animation in rig.animations.values())
    size = (width * columns, height * len(rig.animations))
    if max(size) > MAX_SIDE:
        raise SourceError(rig.drawing.path, f"its frames do not fit {MAX_SIDE} texels square")
    picture = Image.new("RGBA", size)
    for row, animation in enumerate(rig.animations.values()):
        for column, frame in enumerate(rig.frames(animation)):
            _content(rig, frame.picture, f"frame {column} of {animation.name}")
            picture.paste(frame.picture, (column * width, row * height))
    return picture


def _content(rig: Rig, page: Image.Image, what: str) -> Box:
    left, top, right, bottom = page.getchannel("A").getbbox() or (0, 0, 0, 0)
    if left == 0 or top == 0 or right == page.width or bottom == page.height:
        raise SourceError(rig.drawing.path, f"{what} runs off the page; enlarge the viewBox")
    # One clear texel all round keeps the outline smooth when the sprite is turned.
    return left - 1, top - 1, right - left + 2, bottom - top + 2


def _smallest_layout(
    rig: Rig, sizes: list[tuple[int, int]]
) -> tuple[tuple[int, int], list[tuple[int, int]]]:
    widest = max(width for width, _ in sizes)
    layouts = [_shelves(sizes, limit) for limit in range(widest, MAX_SIDE + 1, 16)]
    fitting = [layout for layout in layouts if max(layout[0]) <= MAX_SIDE]
    if not fitting:
        raise SourceError(rig.drawing.path, f"its frames do not fit {MAX_SIDE} texels square")
    # The longer side counts for a little, or a single column would often win.
    return min(fitting, key=lambda layout: math.prod(layout[0]) + 64 * max(layout[0]))


def _shelves(
    sizes: list[tuple[int, int]], limit: int
) -> tuple[tuple[int, int], list[tuple[int, int]]]:
    """Tallest first, each on the first shelf with room."""
    places = [(0, 0)] * len(sizes)
    used: dict[int, int] = {}  # Width taken, by the shelf's top.
    bottom = 0
    for index in sorted(range(len(sizes)), key=lambda index: -sizes[index][1]):
        width, height = sizes[index]
        top = next((top for top, taken in used.items() if taken + width <= limit), bottom)
        if top == bottom:
            used[top] = 0
            bottom += height + GAP
        places[index] = (used[top], top)
        used[top] += width + GAP
    return (max(used.values()) - GAP, bottom - GAP), places
