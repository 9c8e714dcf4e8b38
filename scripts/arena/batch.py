"""Any number of like things in one draw call. Its shader turns and animates them."""

from struct import Struct

from godot import MultiMeshInstance2D, PackedByteArray, ShaderMaterial, exposed

# An instance is a transform (xx, yx, 0, x, xy, yy, 0, y), and four numbers for its shader.
# The pad bytes are zeros.
UPRIGHT = Struct("=f8xf4xf4xf4f")  # Width, x, height, y.
TURNED = Struct("=2f4x3f4xf4f")  # xx, yx, x, xy, yy, y.
BARE = Struct("=2f4x3f4xf")  # The same, in a multimesh that has no custom data.
CLOCK_WRAP = 1800  # The four numbers are half floats, which are exact only to 2048.
SPARE = 32  # Instances beyond those needed, so that the buffer seldom has to grow.


@exposed
class Batch(MultiMeshInstance2D):
    def _ready(self) -> None:
        material = self.material
        assert isinstance(material, ShaderMaterial)
        self._material, self._batch = material, self.multimesh
        self._stride = (TURNED if self._batch.use_custom_data else BARE).size
        self._room = 0
        self.shown = self._batch.instance_count  # A sample, for the editor.
        self.fill([])

    def fill(self, instances: list[bytes]) -> None:
        """Later ones are drawn over earlier ones."""
        count = len(instances)
        if count > self._room:
            self._room = count + SPARE
            self._batch.instance_count = self._room
            self.shown = -1
        if count:
            packed = b"".join(instances).ljust(self._stride * self._room, b"\0")
            self._batch.buffer = PackedByteArray(packed).to_float32_array()
        if count != self.shown:
            self._batch.visible_instance_count = self.shown = count
