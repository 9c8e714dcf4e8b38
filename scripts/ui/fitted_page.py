"""A page that shrinks, so that large text cannot push its buttons off the screen."""

from godot import VBoxContainer, Vector2, exposed

TALLEST = 708.0


@exposed
class FittedPage(VBoxContainer):
    def _fit(self) -> None:
        """By what it needs: a page that is shown again can keep a size from before text wrapped."""
        self.scale = Vector2.ONE * (TALLEST / max(TALLEST, self.get_combined_minimum_size().y))
