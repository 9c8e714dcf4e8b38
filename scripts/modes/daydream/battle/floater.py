"""A number or a word that rises from a fighter and is gone."""

from godot import Color, Label, Node2D, exposed


@exposed
class Floater(Node2D):
    def say(self, words: str, color: Color, size: int) -> None:
        label: Label = self.get_node("%Words")
        label.text = words
        label.add_theme_color_override("font_color", color)
        label.add_theme_font_size_override("font_size", size)
