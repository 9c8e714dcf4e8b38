"""What the game must know of a figure besides its frames, so that no scene repeats it."""

from PIL import Image, ImageColor

from tools.art.drawing import Drawing, SourceError
from tools.art.rig import Rig

Measures = dict[str, float | str | tuple[float, ...]]  # A tuple is a colour.

# Each is changed by a `data-` attribute of the drawing. docs/art.md says what they mean.
DEFAULTS = {"size": 1.6, "shadow": 0.8, "hand": 1.0, "fist": 1.0}
SKIN = "#f5bd92"
LARGEST = 1000


def measured(rig: Rig, standing: Image.Image) -> Measures:
    """`standing` is the whole page of its first frame."""
    drawing = rig.drawing
    _, top, _, _ = standing.getchannel("A").getbbox() or (0, 0, 0, 0)
    numbers = DEFAULTS | {"feet": rig.feet()}
    measures: Measures = {name: _number(drawing, name, usual) for name, usual in numbers.items()}
    if not measures["size"]:
        raise SourceError(drawing.path, "data-size must be more than 0")
    try:
        color = ImageColor.getrgb(drawing.root.get("data-fist-color", SKIN))[:3]
    except ValueError:
        raise SourceError(drawing.path, f"data-fist-color must be a colour, as {SKIN} is") from None
    return measures | {
        "top": drawing.box[1] + top / drawing.scale,
        "scale": drawing.scale,
        "holds": drawing.root.get("data-holds", ""),
        "fist_color": tuple(part / 255 for part in color),
    }


def _number(drawing: Drawing, name: str, usual: float) -> float:
    text = drawing.root.get(f"data-{name}")
    try:
        if text is None or 0 <= float(text) <= LARGEST:
            return float(text or usual)
    except ValueError:
        pass
    raise SourceError(drawing.path, f"data-{name} must be a number from 0 to {LARGEST}")
