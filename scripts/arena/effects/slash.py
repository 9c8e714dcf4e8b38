"""The strike's arc, which sweeps the wedge that the strike hurts."""

from godot import PackedVector2Array, Polygon2D, ShaderMaterial, Vector2, exposed

from scripts.services.effect import Effect

OUTLINE_RADIUS = 160  # Far enough out that the outline's straight edges clear the arc.
OVERSHOOT = 0.06  # Radians. The tips are too thin to see, so they start a little wide.


@exposed
class Slash(Effect):
    def _ready(self) -> None:
        super()._ready()
        self._arc: Polygon2D = self.get_node("Arc")
        self._half_angle = 0.0

    def spread(self, half_angle: float) -> None:
        if half_angle != self._half_angle:
            self._half_angle = half_angle
            drawn = min(half_angle + OVERSHOOT, 3.1)
            rim = [Vector2.from_angle(drawn * step / 5) * OUTLINE_RADIUS for step in range(-5, 6)]
            self._arc.polygon = PackedVector2Array([Vector2.ZERO, *rim])
            material = self._arc.material
            assert isinstance(material, ShaderMaterial)
            material.set_shader_parameter("half_angle", drawn)
