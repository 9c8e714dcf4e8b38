"""One vampire or one room to choose. Those in one `ButtonGroup` exclude each other."""

from godot import Button, ButtonGroup, Color, MarginContainer, Texture2D, export, exposed, signal


@exposed
class ChoiceTile(MarginContainer):
    chosen = signal(key=str)

    shade = export(Color, default=Color(0, 0, 0))  # Over a locked one's picture.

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

    def lock(self, how_to_unlock: str, have: int, need: int) -> None:
        self.plate.disabled = True
        self.plate.focus_mode = Button.FOCUS_NONE
        self.get_node("%Picture").self_modulate = self.shade
        self.get_node("%Title").modulate.a = 0.65
        self.get_node("%Locked").show()
        self.get_node("%Progress").show_progress(have, need)
        self.get_node("%About").text = how_to_unlock

    def _on_toggled(self, chosen: bool) -> None:
        self.get_node("Chosen").visible = chosen
        if chosen:
            self.chosen.emit(self.key)
