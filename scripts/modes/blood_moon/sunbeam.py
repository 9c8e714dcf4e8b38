"""A sunbeam on the floor: exactly the band that burns, with a hard edge, joined to its window."""

from godot import Node2D, PackedVector2Array, Polygon2D, ShaderMaterial, Vector2, exposed

from rules.modes.blood_moon.entities import Sunbeam
from rules.modes.blood_moon.run import BloodMoonRun
from scripts.modes.blood_moon.marks import feet_drop

SILL_HEIGHT = 22.0  # Above the top of the floor.
WINDOW_HALF_WIDTH = 58.0


@exposed
class SunbeamView(Node2D):
    def _ready(self) -> None:
        self._band: Polygon2D = self.get_node("Band")
        self._shaft: Polygon2D = self.get_node("Shaft")
        material = self._band.material
        assert isinstance(material, ShaderMaterial)
        self._light = material

    def show_item(self, beam: Sunbeam, run: BloodMoonRun) -> None:
        drop, half = feet_drop(run) - run.powers.drop, beam.half_width
        top = beam.top
        bottom = min(run.room.floor.bottom, top + beam.depth + drop)
        near, far = beam.middle_at(top - drop), beam.middle_at(bottom - drop)
        corners = [
            Vector2(near - half, top),
            Vector2(far - half, bottom),
            Vector2(far + half, bottom),
            Vector2(near + half, top),
        ]
        self._band.polygon = PackedVector2Array(corners)
        self._light.set_shader_parameter("ticks", float(run.clock))
        window = min(half, WINDOW_HALF_WIDTH)
        sill = (
            Vector2(beam.x - window, top - SILL_HEIGHT),
            Vector2(beam.x + window, top - SILL_HEIGHT),
        )
        self._shaft.polygon = PackedVector2Array([sill[0], corners[0], corners[3], sill[1]])
