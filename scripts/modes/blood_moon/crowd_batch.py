"""Any number of the crowd's figures in one draw call. `crowd.gdshader` moves and animates them."""

from struct import Struct

from godot import MultiMeshInstance2D, PackedByteArray, ShaderMaterial, Vector2, exposed

from rules.modes.blood_moon.figures import BEAT

# One figure: a transform (facing, 0, 0, x, 0, 1, 0, y), then its stride across and down, its cell
# of the atlas, and a last number that `crowd.gdshader` explains. The pad bytes are the zeros.
FIGURE = Struct("=f8xf4xf4xf4f")


@exposed
class CrowdBatch(MultiMeshInstance2D):
    def _ready(self) -> None:
        material = self.material
        assert isinstance(material, ShaderMaterial)
        self._material, self._batch = material, self.multimesh
        self._room = 0
        self.figures = self._batch.instance_count
        if (
            self.get_tree().current_scene is not self.get_parent()
        ):  # Run alone, it keeps its sample.
            self.fill([])

    def fill(self, figures: list[bytes]) -> None:
        """Each is a packed `FIGURE`. Later ones are drawn over earlier ones."""
        count = len(figures)
        if count > self._room:
            self._room = count + 64
            self._batch.instance_count = self._room
        if count:
            packed = b"".join(figures).ljust(FIGURE.size * self._room, b"\0")
            self._batch.buffer = PackedByteArray(packed).to_float32_array()
        if count != self.figures:
            self._batch.visible_instance_count = self.figures = count

    def set_time(self, ticks: float, since_beat: float) -> None:
        self._material.set_shader_parameter("time", Vector2(ticks, since_beat / BEAT))
