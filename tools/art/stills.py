"""Figures that stand still: posed inside another drawing, or alone and small."""

import copy
from dataclasses import replace

from PIL import Image

from tools.art.drawing import SVG, Drawing, SourceError, embedded, read_svg
from tools.art.rig import Rig

POSE = "data-pose"
POSED_SCALE = 3.0  # Texels per pixel of the figure's own page, so that it can be shown enlarged.
STILL_SIDE = 160  # Texels.


def with_figures_posed(drawing: Drawing) -> Drawing:
    """An `<image>` of a figure with `data-pose="roar 4"` becomes that frame, inked."""
    root = copy.deepcopy(drawing.root)
    for image in root.iterfind(f".//{{{SVG}}}image[@{POSE}]"):
        figure = read_svg(drawing.path.parent / image.get("href", ""))
        if "data-poses" not in figure.root.attrib:
            raise SourceError(drawing.path, f"{POSE}: {figure.path.name} is not a figure")
        rig, wanted = Rig(replace(figure, scale=POSED_SCALE)), image.get(POSE, "")
        poses = {
            f"{name} {number}": pose
            for name, animation in rig.animations.items()
            for number, pose in enumerate(animation.poses)
        }
        if wanted not in poses:
            raise SourceError(drawing.path, f"{POSE}: {figure.path.name} has no frame {wanted!r}")
        image.set("href", embedded(rig.frame(poses[wanted], wanted).picture))
    return replace(drawing, root=root)


def still_of(rig: Rig) -> Image.Image | None:
    """The first frame of a figure that can be killed, trimmed. Its whole sheet is megabytes."""
    if rig.drawing.root.get("data-sheet") != "grid" and not {"fall", "slain"} & {*rig.animations}:
        return None
    first = next(iter(rig.animations.values()))
    page = rig.frame(first.poses[0], f"frame 0 of {first.name}").picture
    still = page.crop(page.getchannel("A").getbbox())
    still.thumbnail((STILL_SIDE, STILL_SIDE), Image.Resampling.LANCZOS)
    return still
