"""Trim a rig's frames and pack them into one texture."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from PIL import Image

from tools.art.drawing import MAX_SIDE, SourceError
from tools.art.measures import Measures, measured
from tools.art.poses import Animation
from tools.art.rig import Grip, Rig

GAP = 2  # Empty texels between frames, so that filtering never blends two of them.
# How the one row of a figure in a grid is cut into animations: the first frame, and how many.
GRID_CUTS = {
    "walk": (0, 6),
    "idle": (0, 6),
    "windup": (6, 1),
    "blow": (7, 1),
    "hurt": (8, 1),
    "fall": (9, 3),
}
GRID_COLUMNS = 12
GRID_ROWS = 34  # At most. The crowd's shader has room for the boxes of this many.
GRID_FPS = 10.0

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
    measures: Measures
    # In a grid, the left, top, right and bottom of each frame's paint, in shares of its page.
    boxes: Sequence[tuple[float, float, float, float]] = ()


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
    for (_, piece), place in zip(pieces, places, strict=True):
        picture.paste(piece, place)
    standing = rig.frames(strips[0].animation)[0].picture
    placed = _cells(rig, [box for box, _ in pieces], places)
    return Sheet(picture, placed, strips, measured(rig, standing))


def gridded(rigs: Sequence[Rig]) -> list[Sheet]:
    """One picture with a row of whole pages for each, for a shader that picks cells by number."""
    first = rigs[0].drawing
    width, height = first.texels
    size = (width * GRID_COLUMNS, height * len(rigs))
    if max(size) > MAX_SIDE:
        raise SourceError(first.path.parent, f"its frames do not fit {MAX_SIDE} texels square")
    if len(rigs) > GRID_ROWS:
        raise SourceError(first.path.parent, f"has more than {GRID_ROWS} figures")
    picture = Image.new("RGBA", size)
    strips = [
        Strip(Animation(name, GRID_FPS, not start, []), list(range(start, start + count)), [])
        for name, (start, count) in GRID_CUTS.items()
    ]
    sheets = []
    for row, rig in enumerate(rigs):
        animation, *others = rig.animations.values()
        if others or len(animation.poses) != GRID_COLUMNS:
            raise SourceError(rig.drawing.path, f"needs one animation of {GRID_COLUMNS} frames")
        if (rig.drawing.box, rig.drawing.scale) != (first.box, first.scale):
            raise SourceError(rig.drawing.path, f"needs the page and scale of {first.path.name}")
        frames = rig.frames(animation)
        places = [(column * width, row * height) for column in range(GRID_COLUMNS)]
        boxes = []
        for column, frame in enumerate(frames):
            x, y, wide, tall = _content(rig, frame.picture, f"frame {column} of {animation.name}")
            boxes.append((x / width, y / height, (x + wide) / width, (y + tall) / height))
            picture.paste(frame.picture, places[column])
        cells = _cells(rig, [(0, 0, width, height)] * GRID_COLUMNS, places)
        sheets.append(Sheet(picture, cells, strips, measured(rig, frames[0].picture), boxes))
    return sheets


def _cells(rig: Rig, boxes: list[Box], places: list[tuple[int, int]]) -> list[Cell]:
    origin_x, origin_y = (round(-edge * rig.drawing.scale) for edge in rig.drawing.box[:2])
    half_x = max(max(origin_x - x, x + width - origin_x) for x, _, width, _ in boxes)
    half_y = max(max(origin_y - y, y + height - origin_y) for _, y, _, height in boxes)
    return [
        Cell(
            (*place, width, height),
            (x - origin_x + half_x, y - origin_y + half_y, 2 * half_x - width, 2 * half_y - height),
        )
        for (x, y, width, height), place in zip(boxes, places, strict=True)
    ]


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
