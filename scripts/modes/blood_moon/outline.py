"""A bright line round a figure, by which it is found in a crowd or under an attack."""

from math import tau

from godot import AnimatedSprite2D, Color, Node2D, Vector2, export, exposed

from scripts.arena.figures.figure import Figure

COPIES = 8  # Of the figure's shape, each a little to one side.


@exposed
class Outline(Node2D):
    width = export(float, default=3.4)  # Pixels.

    def surround(self, figure: Figure, color: Color) -> None:
        self._body: AnimatedSprite2D = figure.get_node("Facing/Body")
        self.self_modulate = color
        self._body.add_child(self)
        self._body.frame_changed.connect(self.queue_redraw)
        self._body.animation_changed.connect(self.queue_redraw)
        self._body.sprite_frames_changed.connect(self.queue_redraw)

    def _draw(self) -> None:
        body = self._body
        if (frames := body.sprite_frames) and frames.get_frame_count(body.animation):
            picture = frames.get_frame_texture(body.animation, body.frame)
            corner = picture.get_size() / -2
            reach = Vector2(self.width / abs(body.global_scale.y), 0)
            for copy in range(COPIES):
                self.draw_texture(picture, corner + reach.rotated(tau * copy / COPIES))
