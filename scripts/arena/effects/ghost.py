"""An after-image that a dash leaves behind."""

from godot import Vector2, exposed

from scripts.arena.figures.figure import Figure
from scripts.services.effect import Effect


@exposed
class Ghost(Effect):
    def echo(self, figure: Figure, at: Vector2, size: float) -> None:
        figure.copy_frame_to(self.get_node("Image"))
        self.play(at, 0.0, size)
