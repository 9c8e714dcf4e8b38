"""Find the sources, build all of them in memory, and only then write what changed."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from pathlib import Path

from PIL import Image

from rules.core.writing import write_atomically
from tools.art.drawing import (
    PAINTED_SUFFIXES,
    Drawing,
    SourceError,
    painted_stand_in,
    png_bytes,
    rasterise,
    read_painted,
    read_svg,
    require_content,
)
from tools.art.godot_files import built_from, hull_mesh, import_settings, sprite_frames
from tools.art.hull import HULL, hull_of
from tools.art.ink import inked
from tools.art.rig import Rig
from tools.art.sheet import gridded, packed
from tools.art.stills import still_of, with_figures_posed

Built = dict[Path, Image.Image | str]  # By path within the output folder.


def build(source: Path, out: Path, only: Sequence[str] = ()) -> list[Path]:
    """Build the drawings under `source` into `out`, and return the files that changed."""
    built: Built = {}
    for group, names in groupby(_chosen(source, only), key=lambda name: name.parts[0]):
        print(f"Drawing {group}...", flush=True)
        for name in names:
            if Path(f"{name}.tres") not in built:  # A grid's figures are built together.
                built |= _outputs(source, name)
    changed = []
    for name, content in built.items():
        if _write_if_changed(out / name, content):
            changed.append(out / name)
        settings = out / f"{name}.import"
        if name.suffix == ".png" and not settings.exists():
            settings.write_text(import_settings(name), encoding="utf-8", newline="\n")
    return changed


def _chosen(source: Path, only: Sequence[str]) -> list[Path]:
    if not source.is_dir():
        raise SourceError(source, "no such folder")
    names = sorted(set(_drawing_names(source)))
    if not names:
        raise SourceError(source, "holds no drawings")
    for wanted in only:
        if not any(name.is_relative_to(wanted) for name in names):
            raise SourceError(source / wanted, "no such group or drawing")
    return [name for name in names if not only or any(map(name.is_relative_to, only))]


def _drawing_names(source: Path) -> Iterator[Path]:
    for path in source.rglob("*"):
        name = path.relative_to(source)
        skipped = any(part.startswith(("_", ".")) for part in name.parts)
        if not skipped and path.suffix.lower() in (".svg", *PAINTED_SUFFIXES):
            yield name.with_name(name.name.partition(".")[0])  # count.head.png belongs to count.


def _outputs(source: Path, name: Path) -> Built:
    texture, svg = Path(f"{name}.png"), source / f"{name}.svg"
    painted = painted_stand_in(source / name)
    if painted and not svg.exists():
        return {texture: read_painted(painted)}
    drawing = read_svg(svg)
    if "data-poses" in drawing.root.attrib:
        if _is_in_grid(drawing):
            return _grid(source, name.parent)
        rig, resource = Rig(drawing), Path(f"{name}.tres")
        sheet = packed(rig)
        frames = sprite_frames(resource, texture, sheet)
        return {texture: sheet.picture, resource: frames, **_still(rig)}
    picture = read_painted(painted, drawing.texels) if painted else _rendered(drawing)
    if HULL not in drawing.root.attrib:
        return {texture: picture}
    mesh = Path(f"{name}_hull.tres")
    return {texture: picture, mesh: hull_mesh(mesh, hull_of(picture))}


def _rendered(drawing: Drawing) -> Image.Image:
    picture = require_content(drawing.path, rasterise(with_figures_posed(drawing)))
    return inked(picture, drawing.scale) if drawing.root.get("data-ink") == "outline" else picture


def _still(rig: Rig) -> Built:
    still = still_of(rig)
    return {Path("stills", f"{rig.drawing.path.stem}.png"): still} if still else {}


def _is_in_grid(drawing: Drawing) -> bool:
    return "data-poses" in drawing.root.attrib and drawing.root.get("data-sheet") == "grid"


def _grid(source: Path, folder: Path) -> Built:
    """The grid drawings of one folder share a texture, which is named after the folder."""
    drawings = map(read_svg, sorted((source / folder).glob("[!_.]*.svg")))
    rigs = [Rig(drawing) for drawing in drawings if _is_in_grid(drawing)]
    texture, sheets = Path(f"{folder if folder.name else 'grid'}.png"), gridded(rigs)
    built: Built = {texture: sheets[0].picture}
    for rig, sheet in zip(rigs, sheets, strict=True):
        resource = folder / f"{rig.drawing.path.stem}.tres"
        built[resource] = sprite_frames(resource, texture, sheet)
        built |= _still(rig)
    return built


def _write_if_changed(path: Path, content: Image.Image | str) -> bool:
    if isinstance(content, str):
        if path.exists() and built_from(path.read_text("utf-8", "replace")) == built_from(content):
            return False  # Timing changed in the editor is kept until the poses change.
    elif _same_pixels(path, content):
        return False
    data = content.encode() if isinstance(content, str) else png_bytes(content)
    path.parent.mkdir(parents=True, exist_ok=True)
    write_atomically(path, data, durable=False)
    return True


def _same_pixels(path: Path, picture: Image.Image) -> bool:
    """Compare pixels, not bytes: each zlib packs the same picture differently."""
    try:
        with Image.open(path) as old:
            return old.size == picture.size and old.convert("RGBA").tobytes() == picture.tobytes()
    except (OSError, SyntaxError):
        return False
