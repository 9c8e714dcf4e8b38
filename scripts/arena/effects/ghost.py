"""An after-image that a dash leaves behind."""

from godot import Sprite2D, Vector2, exposed

from scripts.services.effect import Effect


@exposed
class Ghost(Effect):
    def _ready(self) -> None:
        super()._ready()
        self._image: Sprite2D = self.get_node("Image")

    def echo(self, image: Sprite2D, at: Vector2, size: float) -> None:
        """Fade `image`, which this node takes over, in the colour of the one it replaces."""
        image.material = self._image.material
        image.modulate = self._image.modulate
        self._image.free()
        self._image = image
        self.add_child(image)
        self.play(at, 0.0, size)
