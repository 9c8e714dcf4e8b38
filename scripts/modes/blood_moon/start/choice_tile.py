"""One vampire or one room to choose. Those in one `ButtonGroup` exclude each other."""

from godot import Button, ButtonGroup, Color, MarginContainer, Texture2D, exposed

LOCKED = Color(0.12, 0.1, 0.18)  # Only its silhouette is seen.


@exposed
class ChoiceTile(MarginContainer):
    def _ready(self) -> None:
        self.plate: Button = self.get_node("Plate")
        self.key = ""

    def describe(self, key: str, title: str, about: str, picture: Texture2D | None) -> None:
        self.key = key
        self.get_node("%Title").text = title
        self.get_node("%About").text = about
        self.get_node("%Picture").texture = picture

    def join(self, group: ButtonGroup) -> None:
        self.plate.button_group = group

    def lock(self, how_to_unlock: str) -> None:
        self.plate.disabled = True
        self.get_node("%Picture").modulate = LOCKED
        self.get_node("%About").text = how_to_unlock

    def _on_toggled(self, chosen: bool) -> None:
        self.get_node("Chosen").visible = chosen
