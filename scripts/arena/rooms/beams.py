"""The light of one body falling through a room's windows."""

from collections.abc import Sequence
from math import pi, sin

from godot import Color, Node2D, Sprite2D, Transform2D, Vector2, export, exposed

FAN = 1 / 1500  # Sideways lean per pixel from the middle window: the floor's own perspective.


@exposed
class Beams(Node2D):
    swing = export(float, default=0.9)  # Change of lean, across over down, from rising to setting.
    low_length = export(float, default=1.3)
    high_length = export(float, default=0.95)

    def _ready(self) -> None:
        self._beams: list[tuple[Sprite2D, Vector2]] = [
            (beam, beam.position) for beam in self.get_children()
        ]

    def fall_from(self, windows: Sequence[float]) -> None:
        """Have one beam, like the scene's first, under the middle of each window."""
        for sample, _ in self._beams[1:]:
            sample.free()
        first, sill = self._beams[0]
        self._beams = [(first.duplicate(), Vector2(x, sill.y)) for x in sorted(windows)]
        first.free()
        for beam, _ in self._beams:
            self.add_child(beam)

    def aim(self, travel: float) -> None:
        """Lean away from a body that is `travel` of the way along its arc."""
        self.visible = lit = bool(self._beams) and self.modulate.a > 0.004
        if not lit:
            return
        length = self.low_length + (self.high_length - self.low_length) * sin(pi * travel)
        lean = (0.5 - travel) * self.swing
        middle = self._beams[len(self._beams) // 2][1].x
        for beam, sill in self._beams:
            across = (lean + (sill.x - middle) * FAN) * length
            beam.transform = Transform2D(Vector2(1, 0), Vector2(across, length), sill)

    def set_color(self, color: Color) -> None:
        for beam, _ in self._beams:
            beam.modulate = color

    def set_strength(self, strength: float) -> None:
        for beam, _ in self._beams:
            beam.self_modulate = Color(1, 1, 1, strength)
