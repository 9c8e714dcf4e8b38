"""Any number of the crowd's figures in one draw call. `crowd.gdshader` moves and animates them."""

from dataclasses import dataclass
from struct import Struct

from godot import (
    AtlasTexture,
    MultiMeshInstance2D,
    PackedByteArray,
    QuadMesh,
    ShaderMaterial,
    SpriteFrames,
    Vector2,
    Vector3,
    exposed,
)

from rules.modes.blood_moon.entities import BEAT

# One figure: a transform (width, 0, 0, x, 0, height, 0, y), then its stride across and down, its
# cell of the atlas, and a last number that `crowd.gdshader` explains. The pad bytes are the zeros.
INSTANCE = Struct("=f8xf4xf4xf4f")


@dataclass(frozen=True, slots=True)
class Look:
    """How large a breed is drawn, and the cell of the atlas at which each animation starts."""

    size: float
    walk: float
    windup: float
    blow: float
    hurt: float
    fall: float

    @classmethod
    def of(cls, frames: SpriteFrames, scale: float) -> "Look":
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
class CrowdBatch(MultiMeshInstance2D):
    def _ready(self) -> None:
        material = self.material
        assert isinstance(material, ShaderMaterial)
        self._material, self._batch = material, self.multimesh
        self._room = 0
        self.shown = self._batch.instance_count

    def use_sheet(self, frames: SpriteFrames) -> None:
        """Take the atlas, and its measures, from the frames of any one of the crowd."""
        cell, quad = _first_cell(frames, "walk"), self._batch.mesh
        assert isinstance(quad, QuadMesh)
        page, texels = cell.region.size, frames.get_meta("scale")
        centre = (cell.margin.position - cell.margin.size / 2) / texels
        self.texture = cell.atlas
        quad.size, quad.center_offset = page / texels, Vector3(centre.x, centre.y, 0)
        self._material.set_shader_parameter("cells", cell.atlas.get_size() / page)
        self._material.set_shader_parameter("walk_frames", frames.get_frame_count("walk"))
        self._material.set_shader_parameter("fall_frames", frames.get_frame_count("fall"))

    def fill(self, figures: list[bytes]) -> None:
        """Each is a packed `INSTANCE`. Later ones are drawn over earlier ones."""
        count = len(figures)
        if count > self._room:
            self._room = count + 64
            self._batch.instance_count = self._room
        if count:
            packed = b"".join(figures).ljust(INSTANCE.size * self._room, b"\0")
            self._batch.buffer = PackedByteArray(packed).to_float32_array()
        if count != self.shown:
            self._batch.visible_instance_count = self.shown = count

    def set_time(self, ticks: float, since_beat: float) -> None:
        self._material.set_shader_parameter("time", Vector2(ticks, since_beat / BEAT))
