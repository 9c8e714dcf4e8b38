"""A button for something that cannot be taken back, with tips that a finger can read first."""

from collections.abc import Sequence

from godot import Button, Control, exposed, signal

from scripts.modes.daydream.wording import Tip
from scripts.services.input.hints import TOUCH, hints


@exposed
class Offer(Button):
    """A finger cannot hover, so its first tap shows the tips and its second chooses."""

    chosen = signal()

    def __init__(self) -> None:
        self.tips: Sequence[Tip] = ()
        self.asks_twice = True
        self._tapped = False

    def tips_about(self, _control: Control) -> Sequence[Tip]:
        return self.tips

    def refresh(self) -> None:
        """Show whether it is pointed at or focused, if the theme does not."""

    def _on_pressed(self) -> None:
        if hints().device == TOUCH and self.asks_twice and not self._tapped:
            self._tapped = True
            self.grab_focus()
        else:
            self.chosen.emit()

    def _on_focus_exited(self) -> None:
        self._tapped = False
        self.refresh()
