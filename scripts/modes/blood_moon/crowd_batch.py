"""Any number of the crowd's figures in one draw call. `crowd.gdshader` moves and animates them."""

from dataclasses import dataclass
from itertools import chain

from godot import (
    AtlasTexture,
    PackedFloat32Array,
    QuadMesh,
    SpriteFrames,
    Vector2,
    Vector3,
    exposed,
)

from rules.modes.blood_moon.entities import BEAT
from scripts.arena.batch import Batch


@dataclass(frozen=True, slots=True)
class Poses:
    """How large a breed is drawn, and the cell of the atlas at which each animation starts."""

    size: float
    walk: float
    windup: float
    blow: float
    hurt: float
    fall: float

    @classmethod
    def of(cls, frames: SpriteFrames, scale: float) -> "Poses":
        def number(animation: str) -> float:
            cell = _first_cell(frames, animation)
            column, row = cell.region.position / cell.region.size
            return row * cell.atlas.get_width() / cell.region.size.x + column

        animations = ("walk", "windup", "blow", "hurt", "fall")
        return cls(scale / frames.get_meta("size"), *map(number, animations))


def _first_cell(frames: SpriteFrames, animation: str) -> AtlasTexture:
    cell = frames.get_frame_texture(animation, 0)
    assert isinstance(cell, AtlasTexture)
    return cell


@exposed
class CrowdBatch(Batch):
    def use_sheet(self, figures: list[SpriteFrames]) -> None:
        """Take the atlas, and its measures, from the frames of the crowd's figures."""
        frames = figures[0]
        cell, quad = _first_cell(frames, "walk"), self._batch.mesh
        assert isinstance(quad, QuadMesh)
        page, texels = cell.region.size, frames.get_meta("scale")
        centre = (cell.margin.position - cell.margin.size / 2) / texels
        self.texture = cell.atlas
        quad.size, quad.center_offset = page / texels, Vector3(centre.x, centre.y, 0)
        self._material.set_shader_parameter("cells", cell.atlas.get_size() / page)
        rows = [[0.0] * len(frames.get_meta("boxes"))] * round(cell.atlas.get_height() / page.y)
        for each in figures:
            row = round(_first_cell(each, "walk").region.position.y / page.y)
            rows[row] = each.get_meta("boxes")
        self._material.set_shader_parameter("boxes", PackedFloat32Array([*chain(*rows)]))
        self._material.set_shader_parameter("page", quad.size)
        self._material.set_shader_parameter("walk_frames", frames.get_frame_count("walk"))
        self._material.set_shader_parameter("fall_frames", frames.get_frame_count("fall"))

    def set_time(self, ticks: float, since_beat: float) -> None:
        self._material.set_shader_parameter("time", Vector2(ticks, since_beat / BEAT))
