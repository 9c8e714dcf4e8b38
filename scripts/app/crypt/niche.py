"""One place in a gallery."""

from godot import Button, exposed

from scripts.modes.exhibit import Exhibit


@exposed
class Niche(Button):
    def __init__(self) -> None:
        self.is_hung = False

    def label(self, key: str, count: int, locked: bool) -> None:
        """A plus marks an upgraded card, as in its key."""
        copies = str(count) if count > 1 else ""
        self.get_node("%Count").text = copies + "+" * key.endswith("+")
        self.get_node("%Padlock").visible = locked

    def hang(self, exhibit: Exhibit | None, met: bool) -> None:
        self.is_hung = exhibit is not None
        self.get_node("%Picture").portray(exhibit, met)
        stripe = self.get_node("%Stripe")
        stripe.visible = self.is_hung and met
        if exhibit:
            stripe.color = exhibit.color
