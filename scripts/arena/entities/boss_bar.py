"""A boss's name and health. What a bite took lingers in white, then drains."""

from godot import Control, Label, Node2D, exposed

FRAME_WIDTH = 160.0
DRAIN = 0.22  # Of the whole bar, each second.


@exposed
class BossBar(Node2D):
    def _ready(self) -> None:
        self._health: Control = self.get_node("Health")
        self._loss: Control = self.get_node("Loss")
        self.title: Label = self.get_node("Title")
        self._share = 1.0
        self._lingering = 0.0

    @property
    def width(self) -> float:
        """What the bar and its name need to themselves."""
        return max(FRAME_WIDTH, self.title.get_minimum_size().x) + 12

    def set_health(self, share: float) -> None:
        if share != self._share or not self._lingering:
            self._share = self._health.scale.x = share
            self._lingering = self._loss.scale.x = max(self._lingering, share)

    def _process(self, delta: float) -> None:
        if self._lingering > self._share:
            self._lingering = self._loss.scale.x = max(self._share, self._lingering - DRAIN * delta)
