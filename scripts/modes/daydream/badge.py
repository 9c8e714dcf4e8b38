"""An icon with a number or a few words beside it."""

from collections.abc import Sequence

from godot import Color, Control, HBoxContainer, Label, TextureRect, Vector2, exposed, load

from scripts.modes.daydream import art
from scripts.modes.daydream.slots import filled
from scripts.modes.daydream.wording import Tip

SCENE = "res://scenes/modes/daydream/badge.tscn"
WHITE = Color("fff8e6")


@exposed
class Badge(HBoxContainer):
    def _ready(self) -> None:
        self._icon: TextureRect = self.get_node("%Icon")
        self._words: Label = self.get_node("%Words")
        self._shown = ""
        self.tips: Sequence[Tip] = ()

    def tips_about(self, _control: Control) -> Sequence[Tip]:
        return self.tips

    def put(self, icon: str, words: object = "", color: Color = WHITE) -> None:
        if icon != self._shown:
            self._shown, self._icon.texture = icon, art.icon(icon)
        self._words.text = str(words)
        self._words.visible = words != ""
        self._words.add_theme_color_override("font_color", color)

    def enlarge(self, icon_size: int, font_size: int) -> None:
        self._icon.custom_minimum_size = Vector2(icon_size, icon_size)
        self._words.add_theme_font_size_override("font_size", font_size)

    def stir(self) -> None:
        """Draw the eye for a moment."""
        self._icon.pivot_offset = self._icon.size / 2
        flash = self.create_tween().set_parallel()
        flash.tween_property(self._icon, "scale", Vector2.ONE, 0.45).from_(Vector2(1.8, 1.8))
        flash.tween_property(self._icon, "modulate", Color(1, 1, 1), 0.45).from_(Color(2, 2, 2))


def fill(row: Control, items: Sequence[tuple[str, object]]) -> list[Badge]:
    """Make `row` show these icons and words, reusing the badges that it has."""
    while row.get_child_count() < len(items):
        row.add_child(load(SCENE).instantiate())
    badges: list[Badge] = list(row.get_children())
    for badge, item in filled(badges, items):
        badge.put(*item)
    return badges[: len(items)]
