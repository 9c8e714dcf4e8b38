"""The ring that closes on a boss before his special."""

import math

from godot import Color, Node2D, Vector2, exposed

CLOSED = 0.12  # Its last radius, as a share of its first.
INK = Color(0.04, 0.02, 0.07, 0.6)


@exposed
class ChargeRing(Node2D):
    def __init__(self) -> None:
        self._radius = 86.0
        self._progress = 0.0

    def close(self, color: Color, radius: float, progress: float) -> None:
        self._radius, self._progress = radius, progress
        self.modulate = color
        self.show()
        self.queue_redraw()

    def _draw(self) -> None:
        progress = self._progress
        radius = self._radius * (1 - (1 - CLOSED) * progress)
        width = 3 + 4 * progress
        glare = 0.85 + 0.25 * progress
        for color, thickness in ((INK, width + 3), (Color(glare, glare, glare), width)):
            self.draw_arc(Vector2.ZERO, radius, 0, math.tau, 40, color, thickness, True)
