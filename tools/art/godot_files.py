"""The text files through which Godot sees the built textures."""

import hashlib
import json
import re
import struct
from collections.abc import Sequence
from itertools import chain
from pathlib import Path

from tools.art.hull import Corner
from tools.art.sheet import Sheet, Strip

SPRITES = "res://assets/sprites"
UID_DIGITS = "abcdefghijklmnopqrstuvwxy012345678"  # The engine's own base 34.

_IMPORT = """\
[remap]

importer="texture"
type="CompressedTexture2D"
uid="{uid}"
path="{imported}"
metadata={{
"vram_texture": false
}}

[deps]

source_file="{path}"
dest_files=["{imported}"]

[params]

compress/mode=0
compress/high_quality=false
compress/lossy_quality=0.7
compress/uastc_level=0
compress/rdo_quality_loss=0.0
compress/hdr_compression=1
compress/normal_map=0
compress/channel_pack=0
mipmaps/generate=false
mipmaps/limit=-1
roughness/mode=0
roughness/src_normal=""
process/channel_remap/red=0
process/channel_remap/green=1
process/channel_remap/blue=2
process/channel_remap/alpha=3
process/fix_alpha_border=true
process/premult_alpha=false
process/normal_map_invert_y=false
process/hdr_as_srgb=false
process/hdr_clamp_exposure=false
process/size_limit=0
detect_3d/compress_to=1
"""

_MESH = """\
[gd_resource type="ArrayMesh" format=3 uid="{uid}"]

[resource]
_surfaces = [{{
"2d": true,
"aabb": AABB(-0.5, -0.5, 0, 1, 1, 0),
"attribute_data": {uvs},
"format": {format},
"primitive": {primitive},
"uv_scale": Vector4(0, 0, 0, 0),
"vertex_count": {count},
"vertex_data": {vertices}
}}]"""
_FLAT_WITH_UVS = 0x8_0200_0011  # Mesh.ArrayFormat: vertices and UVs, in 2D, in the 4.2 layout.
_TRIANGLE_STRIP = 4
_STRIP_ORDER = (0, 1, 7, 2, 6, 3, 5, 4)  # An octagon's corners, from side to side.


def import_settings(name: Path) -> str:
    """What the editor would write beside a new texture, but with the same id on every machine."""
    path = f"{SPRITES}/{name.as_posix()}"
    imported = f"res://.godot/imported/{name.name}-{_digest(name)}.ctex"
    return _IMPORT.format(uid=_uid(name), imported=imported, path=path)


def _digest(name: Path) -> str:
    return hashlib.md5(f"{SPRITES}/{name.as_posix()}".encode(), usedforsecurity=False).hexdigest()


def _uid(name: Path) -> str:
    number, text = int(_digest(name)[:16], 16) >> 1, ""
    while number:
        number, digit = divmod(number, len(UID_DIGITS))
        text = UID_DIGITS[digit] + text
    return f"uid://{text}"


def sprite_frames(resource: Path, texture: Path, sheet: Sheet) -> str:
    """A SpriteFrames resource, whose metadata holds the measures and the hand's places.

    It is laid out exactly as the editor would save it, so that doing so changes nothing.
    """
    source = f'uid="{_uid(texture)}" path="{SPRITES}/{texture.as_posix()}"'
    lines = [
        f'[gd_resource type="SpriteFrames" format=3 uid="{_uid(resource)}"]\n',
        f'[ext_resource type="Texture2D" {source} id="1"]\n',
    ]
    strips = sorted(sheet.strips, key=lambda strip: strip.animation.name)
    for number in dict.fromkeys(number for strip in strips for number in strip.cells):
        cell = sheet.cells[number]
        lines += [
            f'[sub_resource type="AtlasTexture" id="Cell_{number}"]',
            'atlas = ExtResource("1")',
            f"region = Rect2{cell.region}",
            *([f"margin = Rect2{cell.margin}"] if any(cell.margin) else []),
            "",
        ]
    lines += ["[resource]", f"animations = [{', '.join(map(_animation, strips))}]"]
    if grips := [_grips(strip) for strip in strips if strip.grips]:
        lines += ["metadata/grips = {", ",\n".join(grips), "}"]
    lines += [f"metadata/{name} = {_value(value)}" for name, value in sheet.measures.items()]
    if sheet.boxes:
        lines.append(f"metadata/boxes = PackedFloat32Array({_numbers(sheet.boxes, 3)})")
    return _stamped("\n".join(lines))


def hull_mesh(resource: Path, corners: Sequence[Corner]) -> str:
    """An ArrayMesh that is the part of a unit QuadMesh inside these corners."""
    uvs = [share for number in _STRIP_ORDER for share in corners[number]]
    text = _MESH.format(
        uid=_uid(resource),
        uvs=_float_bytes(uvs),
        format=_FLAT_WITH_UVS,
        primitive=_TRIANGLE_STRIP,
        count=len(corners),
        vertices=_float_bytes([share - 0.5 for share in uvs]),
    )
    return _stamped(text)


def _float_bytes(numbers: Sequence[float]) -> str:
    return f"PackedByteArray{tuple(struct.pack(f'<{len(numbers)}f', *numbers))}"


def _stamped(text: str) -> str:
    return f'{text}\nmetadata/built_from = "{hashlib.sha256(text.encode()).hexdigest()[:16]}"\n'


def built_from(resource: str) -> list[str]:
    """The stamp of the build that wrote a resource. It survives being saved in the editor."""
    return re.findall(r'^metadata/built_from = "(\w+)"', resource, re.MULTILINE)


def _value(value: float | str | tuple[float, ...]) -> str:
    if isinstance(value, str):
        return json.dumps(value)
    if isinstance(value, tuple):
        return f"Color({', '.join(f'{round(part, 3):g}' for part in value)}, 1)"
    return str(round(value, 3) + 0.0)


def _animation(strip: Strip) -> str:
    frames = ", ".join(
        f'{{\n"duration": 1.0,\n"texture": SubResource("Cell_{number}")\n}}'
        for number in strip.cells
    )
    animation = strip.animation
    return (
        f'{{\n"frames": [{frames}],\n"loop": {str(animation.loop).lower()},\n'
        f'"name": &"{animation.name}",\n"speed": {_value(animation.fps)}\n}}'
    )


def _grips(strip: Strip) -> str:
    return f'"{strip.animation.name}": PackedVector3Array({_numbers(strip.grips, 2)})'


def _numbers(rows: Sequence[Sequence[float]], digits: int) -> str:
    return ", ".join(f"{round(value, digits) + 0:g}" for value in chain(*rows))
