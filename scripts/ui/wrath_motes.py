"""The dark motes that circle the Wrath bar."""

from math import cos, sin, tau

from godot import Node2D, Rect2, Texture2D, Vector2, export, exposed

MOTE_SIZE = 15.0


@exposed
class WrathMotes(Node2D):
    texture = export(Texture2D)
    orbit = export(Vector2, default=Vector2(104, 20))
    lap_seconds = export(float, default=1.5)

    def __init__(self) -> None:
        self.count = 0
        self._laps = 0.0

    def _ready(self) -> None:
        self.set_process(False)

    def show_count(self, count: int) -> None:
        self.count = count
        self.visible = count > 0
        self.set_process(count > 0)

    def _process(self, delta: float) -> None:
        self._laps += delta / self.lap_seconds
        self.queue_redraw()

    def _draw(self) -> None:
        texture, across, down = self.texture, self.orbit.x, self.orbit.y
        for mote in range(self.count):
            angle = tau * (self._laps + mote / self.count)
            size = MOTE_SIZE * (1 + 0.25 * sin(angle))  # Larger on the near side.
            left, top = across * cos(angle) - size / 2, down * sin(angle) - size / 2
            self.draw_texture_rect(texture, Rect2(left, top, size, size), False)
