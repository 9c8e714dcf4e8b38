"""Any number of blood drops in one draw call."""

from array import array

from godot import MultiMeshInstance2D, PackedFloat32Array, ShaderMaterial, exposed

FLOATS = 8  # For each drop: xx, yx, 0, x, xy, yy, 0, y.


@exposed
class DropBatch(MultiMeshInstance2D):
    def _ready(self) -> None:
        material = self.material
        assert isinstance(material, ShaderMaterial)
        self._material = material
        self._batch = self.multimesh
        self._room = 0
        self.drops = -1
        self.fill([])

    def fill(self, transforms: list[float]) -> None:
        drops = len(transforms) // FLOATS
        if drops > self._room:
            self._room = max(64, 2 * drops)
            self._batch.instance_count = self._room
        if drops:
            padded = array("f", transforms)
            padded.frombytes(bytes(padded.itemsize * FLOATS * (self._room - drops)))
            self._batch.buffer = PackedFloat32Array(padded)
        if drops != self.drops:
            self._batch.visible_instance_count = self.drops = drops

    def set_clock(self, seconds: float) -> None:
        self._material.set_shader_parameter("clock", seconds)
