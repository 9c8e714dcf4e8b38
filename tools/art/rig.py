"""Pose a layered drawing like a paper puppet, and render each pose."""

import copy
import glob
import math
import re
from dataclasses import dataclass
from pathlib import Path
from xml.etree.ElementTree import Element

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from tools.art.drawing import (
    PAINTED_SUFFIXES,
    SVG,
    Drawing,
    SourceError,
    embedded,
    painted_stand_in,
    rasterise,
    read_painted,
    require_content,
)
from tools.art.ink import inked
from tools.art.poses import Animation, Move, Pose, read_poses

LABEL = "{http://www.inkscape.org/namespaces/inkscape}label"
ROOT = "figure"  # The layer that holds all the others. Its pivot is the landmark: feet, or eyes.
GRIP = "grip"  # An empty layer whose pivot marks where a held thing goes, pointing along +x.

Matrix = NDArray[np.floating]
Grip = tuple[float, float, float]  # Canvas pixels from the origin, and radians.


@dataclass(frozen=True)
class Frame:
    picture: Image.Image  # The whole page, so that frames line up.
    grip: Grip | None


class Rig:
    """A drawing whose root has `data-poses`, with the animations it takes from that file."""

    def __init__(self, drawing: Drawing) -> None:
        self.drawing = drawing
        self._poses_path = drawing.path.parent / drawing.root.get("data-poses", "")
        self.animations = self._chosen(read_poses(self._poses_path))
        self._root = copy.deepcopy(drawing.root)
        self._inked = drawing.root.get("data-ink") != "none"
        self._rendered: dict[str, Frame] = {}
        try:
            self._use_painted_stand_ins()
        except ValueError as error:
            raise SourceError(drawing.path, str(error)) from error

    def feet(self) -> float:
        """How far below the page's origin the pivot of the whole figure lies."""
        for layer, to_page in _placed(self._root, np.identity(3)):
            if layer.get(LABEL) == ROOT:
                return float((to_page @ (*_pivot(layer), 1))[1])
        return 0.0

    def frames(self, animation: Animation) -> list[Frame]:
        return [
            self.frame(pose, f"frame {index} of {animation.name}")
            for index, pose in enumerate(animation.poses)
        ]

    def frame(self, pose: Pose, what: str) -> Frame:
        key = repr(pose)
        if key not in self._rendered:
            root = copy.deepcopy(self._root)
            try:
                _strike(root, pose)
                grip = _grip(root, np.identity(3))
            except ValueError as error:
                raise SourceError(self.drawing.path, f"{what}: {error}") from error
            picture = require_content(self.drawing.path, rasterise(self.drawing, root), what)
            if self._inked:
                picture = inked(picture, self.drawing.scale)
            self._rendered[key] = Frame(picture, grip)
        return self._rendered[key]

    def _chosen(self, animations: dict[str, Animation]) -> dict[str, Animation]:
        names = self.drawing.root.get("data-animations", "").split() or list(animations)
        for name in names:
            if name not in animations:
                raise SourceError(self.drawing.path, f"{self._poses_path.name} has no [{name}]")
        return {name: animations[name] for name in names}

    def _use_painted_stand_ins(self) -> None:
        """`count.png` replaces the whole figure, and `count.head.png` that one layer."""
        stem = self.drawing.path.with_suffix("")
        layers = _placed(self._root, np.identity(3))
        for other in sorted(stem.parent.glob(f"{glob.escape(stem.name)}.*.*")):
            wanted = other.stem.partition(".")[2]
            known = any(layer.get(LABEL) == wanted for layer, _ in layers)
            if other.suffix.lower() in PAINTED_SUFFIXES and not known:
                raise SourceError(other, f"{self.drawing.path.name} has no layer named {wanted}")
        for layer, to_page in layers:
            name = layer.get(LABEL)
            path = painted_stand_in(stem if name == ROOT else Path(f"{stem}.{name}"))
            if path is None:
                continue
            _erase(layer, sub_layers_too=name == ROOT)
            image = Element(f"{{{SVG}}}image", transform=_text(np.linalg.inv(to_page)))
            image.set("href", embedded(read_painted(path, self.drawing.texels)))
            for key, value in zip(("x", "y", "width", "height"), self.drawing.box, strict=True):
                image.set(key, str(value))
            layer.insert(0, image)


def _erase(layer: Element, sub_layers_too: bool) -> None:
    """Remove the artwork but keep the sub-layers, which poses still name."""
    for child in list(layer):
        if child.get(LABEL) is None:
            layer.remove(child)
        elif sub_layers_too:
            _erase(child, sub_layers_too)


def _strike(root: Element, pose: Pose) -> None:
    layers = [element for element in root.iter() if element.get(LABEL)]
    for name, move in pose.items():
        named = [layer for layer in layers if layer.get(LABEL) == name]
        if not named:
            raise ValueError(f"there is no layer named {name}")
        for layer in named:
            layer.set("transform", _text(_own_transform(layer) @ _movement(layer, move)))
            if move.opacity != 1:
                layer.set("opacity", str(move.opacity))
        if move.show is not None:
            choices = [child for layer in named for child in layer if child.get(LABEL)]
            if move.show and move.show not in [choice.get(LABEL) for choice in choices]:
                raise ValueError(f"layer {name} has no sub-layer named {move.show}")
            for choice in choices:
                display = "inline" if choice.get(LABEL) == move.show else "none"
                choice.set("style", f"{choice.get('style', '')};display:{display}".lstrip(";"))


def _grip(parent: Element, to_page: Matrix, turned: float = 0.0) -> Grip | None:
    """The angle is the sum of the turns above it: squashing an arm does not bend its aim."""
    for child in parent.findall(f"{{{SVG}}}g"):
        if re.findall(r"display:\s*(\w+)", child.get("style", ""))[-1:] == ["none"]:
            continue
        own = _own_transform(child)
        angle = math.remainder(turned + math.atan2(own[1, 0], own[0, 0]), math.tau)
        if child.get(LABEL) == GRIP:
            x, y, _ = to_page @ own @ (*_pivot(child), 1)
            return float(x), float(y), angle
        if found := _grip(child, to_page @ own, angle):
            return found
    return None


def _placed(parent: Element, to_page: Matrix) -> list[tuple[Element, Matrix]]:
    """Every named layer below `parent`, with the transform from its coordinates to the page's."""
    found: list[tuple[Element, Matrix]] = []
    for child in parent.findall(f"{{{SVG}}}g"):
        matrix = to_page @ _own_transform(child)
        if child.get(LABEL):
            found.append((child, matrix))
        found += _placed(child, matrix)
    return found


def _pivot(layer: Element) -> tuple[float, float]:
    try:
        x, y = _numbers(layer.get("data-pivot", "0 0"))
    except ValueError:
        raise ValueError(f"data-pivot of layer {layer.get(LABEL)} must be two numbers") from None
    return x, y


def _movement(layer: Element, move: Move) -> Matrix:
    x, y = _pivot(layer)
    return _parse(
        f"translate({x + move.x} {y + move.y}) rotate({move.turn}) skewX({move.skew}) "
        f"scale({move.wide} {move.tall}) translate({-x} {-y})"
    )


def _own_transform(layer: Element) -> Matrix:
    return _parse(layer.get("transform", ""))


def _parse(transform: str) -> Matrix:
    matrix = np.identity(3)
    for name, arguments in re.findall(r"(\w+)\s*\(([^)]*)\)", transform):
        a, b, c, d, e, f = _coefficients(name, _numbers(arguments))
        matrix = matrix @ np.array([[a, c, e], [b, d, f], [0, 0, 1]])
    return matrix


def _coefficients(name: str, numbers: list[float]) -> list[float]:
    match name, numbers:
        case "matrix", [_, _, _, _, _, _]:
            return numbers
        case "translate", [x, *rest]:
            return [1, 0, 0, 1, x, rest[0] if rest else 0]
        case "scale", [x, *rest]:
            return [x, 0, 0, rest[0] if rest else x, 0, 0]
        case "rotate", [degrees, *centre]:
            cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
            x, y = centre or (0, 0)
            return [cos, sin, -sin, cos, x - x * cos + y * sin, y - x * sin - y * cos]
        case "skewX", [degrees]:
            return [1, 0, math.tan(math.radians(degrees)), 1, 0, 0]
        case "skewY", [degrees]:
            return [1, math.tan(math.radians(degrees)), 0, 1, 0, 0]
    raise ValueError(f"cannot read the transform {name}{tuple(numbers)}")


def _numbers(text: str) -> list[float]:
    return [float(word) for word in text.replace(",", " ").split()]


def _text(matrix: Matrix) -> str:
    """Rounded, so that the last bits of a platform's sine cannot change a pixel."""
    return f"matrix({' '.join(f'{value:.5f}' for value in matrix[:2].T.flat)})"
