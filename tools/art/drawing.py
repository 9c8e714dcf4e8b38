"""Read one source drawing: an SVG, or a painted picture that stands in for it."""

import base64
import io
import re
from dataclasses import dataclass
from pathlib import Path
from xml.etree import ElementTree

import resvg_py
from PIL import Image, ImageOps

from tools.art.keying import key_out_backdrop

SVG = "http://www.w3.org/2000/svg"
PAINTED_SUFFIXES = (".png", ".jpg", ".jpeg")
DEFAULT_SCALE = 2.0  # Texels per canvas pixel: sharp up to a 1440p screen.
MAX_SIDE = 4096  # Texels. Every phone with OpenGL ES 3 in practice holds this.
MAX_PAINTED_SIDE = 8192
MAX_SOURCE_BYTES = 32 * 1024 * 1024
MAX_DEPTH = 64  # Nested SVG elements.

ElementTree.register_namespace("", SVG)
ElementTree.register_namespace("xlink", "http://www.w3.org/1999/xlink")


class SourceError(Exception):
    """A source that cannot be built. The message starts with its path."""

    def __init__(self, path: Path, cause: str) -> None:
        super().__init__(f"{path}: {cause}")


@dataclass(frozen=True)
class Drawing:
    path: Path
    root: ElementTree.Element
    box: tuple[float, float, float, float]  # The page: left, top, width, height in canvas pixels.
    scale: float

    @property
    def texels(self) -> tuple[int, int]:
        return max(1, round(self.box[2] * self.scale)), max(1, round(self.box[3] * self.scale))


def read_bytes(path: Path) -> bytes:
    try:
        if path.stat().st_size > MAX_SOURCE_BYTES:
            raise SourceError(path, f"larger than {MAX_SOURCE_BYTES >> 20} MB")
        return path.read_bytes()
    except OSError as error:
        raise SourceError(path, error.strerror or "cannot be read") from error


def read_svg(path: Path) -> Drawing:
    try:
        root = ElementTree.fromstring(read_bytes(path))
    except (ElementTree.ParseError, LookupError, ValueError) as error:
        raise SourceError(path, f"not well-formed SVG: {error}") from error
    if root.tag != f"{{{SVG}}}svg":
        raise SourceError(path, f'the root element must be <svg xmlns="{SVG}">')
    level = [root]
    for _ in range(MAX_DEPTH):
        level = [child for element in level for child in element]
    if level:
        raise SourceError(path, f"elements are nested more than {MAX_DEPTH} deep")
    try:
        scale = float(root.get("data-scale", DEFAULT_SCALE))
    except ValueError:
        scale = 0.0
    if not 0.05 <= scale <= 8:
        raise SourceError(path, "data-scale must be a number from 0.05 to 8")
    box = _page(path, root)
    if max(box[2:]) * scale > MAX_SIDE:
        raise SourceError(path, f"more than {MAX_SIDE} texels on a side; lower its data-scale")
    return Drawing(path, root, box, scale)


def _page(path: Path, root: ElementTree.Element) -> tuple[float, float, float, float]:
    text = root.get("viewBox") or f"0 0 {root.get('width')} {root.get('height')}".replace("px", "")
    try:
        left, top, width, height = map(float, re.split(r"[\s,]+", text.strip()))
    except ValueError:
        left = top = width = height = 0.0
    if not (width > 0 and height > 0):
        raise SourceError(path, "needs a viewBox, or a width and height in pixels")
    return left, top, width, height


def rasterise(drawing: Drawing, root: ElementTree.Element | None = None) -> Image.Image:
    """Render the drawing's page, or other content on that page, as RGBA."""
    content = drawing.root if root is None else root
    width, height = drawing.texels
    page = ElementTree.Element(content.tag, content.attrib)
    page.extend(content)
    page.set("viewBox", " ".join(map(str, drawing.box)))
    page.set("width", str(width))
    page.set("height", str(height))
    try:
        # System fonts differ from machine to machine, so lettering has to be paths.
        png = resvg_py.svg_to_bytes(
            svg_string=ElementTree.tostring(page, encoding="unicode"),
            skip_system_fonts=True,
            resources_dir=str(drawing.path.parent),
        )
    except ValueError as error:
        raise SourceError(drawing.path, f"cannot be rendered: {error}") from error
    return Image.open(io.BytesIO(png)).convert("RGBA")


def painted_stand_in(stem: Path) -> Path | None:
    """The picture named `stem` plus a painted suffix, if there is one."""
    for suffix in PAINTED_SUFFIXES:
        for spelling in (suffix, suffix.upper()):
            if (path := stem.with_name(stem.name + spelling)).is_file():
                return path
    return None


def read_painted(path: Path, texels: tuple[int, int] | None = None) -> Image.Image:
    """Key a painted picture and fit it, centred and undistorted, to a page of `texels`."""
    try:
        with Image.open(io.BytesIO(read_bytes(path)), formats=["PNG", "JPEG"]) as opened:
            limit = MAX_PAINTED_SIDE if texels else MAX_SIDE
            if max(opened.size) > limit:
                raise SourceError(path, f"more than {limit} pixels on a side")
            picture = ImageOps.exif_transpose(opened).convert("RGBA")
    except (OSError, SyntaxError, ValueError, Image.DecompressionBombError) as error:
        raise SourceError(path, "not a readable PNG or JPEG") from error
    picture = key_out_backdrop(picture)
    if texels and picture.size != texels:
        picture = ImageOps.pad(picture, texels, Image.Resampling.LANCZOS, (0, 0, 0, 0))
    return require_content(path, picture)


def png_bytes(picture: Image.Image) -> bytes:
    buffer = io.BytesIO()
    picture.save(buffer, "PNG")
    return buffer.getvalue()


def embedded(picture: Image.Image) -> str:
    """The `href` of an `<image>` that holds the picture itself."""
    return f"data:image/png;base64,{base64.b64encode(png_bytes(picture)).decode()}"


def require_content(path: Path, picture: Image.Image, what: str = "the picture") -> Image.Image:
    if picture.getchannel("A").getbbox() is None:
        raise SourceError(path, f"{what} is empty")
    return picture
