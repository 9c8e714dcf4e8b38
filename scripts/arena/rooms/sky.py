"""The sun and moon behind the windows. The sky's colours are in the room's Cycle animation."""

from godot import Color, Node2D, Sprite2D, Vector2, exposed

from scripts.arena.rooms import hours

THINNEST_MOON = 0.02  # Less lit than this, nothing is drawn.


@exposed
class SkyView(Node2D):
    def _ready(self) -> None:
        self._sun: Node2D = self.get_node("Sun")
        self._moon: Node2D = self.get_node("Moon")
        self._disc: Sprite2D = self.get_node("Moon/Disc")
        self._halo: Sprite2D = self.get_node("Moon/Halo")
        self._halo_color = self._halo.modulate

    def show_hour(self, hour: float) -> None:
        _place(self._moon, hours.moon_travel(hour))
        _place(self._sun, hours.sun_travel(hour))

    def set_moon_color(self, color: Color) -> None:
        self._disc.modulate = color
        self._halo.modulate = self._halo_color * color

    def show_phase(self, lit: float, on_left: bool) -> None:
        size = self._disc.scale.y
        self._disc.scale = Vector2(size if on_left else -size, size)
        self._disc.visible = self._halo.visible = lit >= THINNEST_MOON
        self._disc.set_indexed("material:shader_parameter/lit", lit)
        self._halo.self_modulate = Color(1, 1, 1, 0.23 + 0.77 * lit)


def _place(body: Node2D, travel: float) -> None:
    opacity = hours.opacity(travel)
    body.visible = opacity > 0
    if opacity > 0:
        body.position = Vector2(*hours.place(travel))
        body.modulate = Color(1, 1, 1, opacity)
