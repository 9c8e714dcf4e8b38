"""A button for something that cannot be taken back, with tips that a finger can read first."""

from collections.abc import Sequence

from godot import Button, exposed, signal

from scripts.modes.daydream.tips import explain
from scripts.modes.daydream.wording import Tip
from scripts.services.input.hints import TOUCH, hints


@exposed
class Offer(Button):
    """A finger cannot hover, so its first tap shows the tips and its second chooses."""

    chosen = signal()

    def __init__(self) -> None:
        super().__init__()
        self.tips: Sequence[Tip] = ()
        self.asks_twice = True
        self._tapped = False

    def _ready(self) -> None:
        explain(self, lambda: self.tips)
        self.pressed.connect(self._on_pressed)
        self.focus_exited.connect(self._forget_tap)

    def _on_pressed(self) -> None:
        if hints().device == TOUCH and self.asks_twice and not self._tapped:
            self._tapped = True
            self.grab_focus()
        else:
            self.chosen.emit()

    def _forget_tap(self) -> None:
        self._tapped = False
