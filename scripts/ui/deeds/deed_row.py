"""One deed in a list: its medal, what it asks, how near it is, and what it opens."""

from godot import Color, PanelContainer, Rect2, Texture2D, Vector2, export, exposed, tr

from scripts.services.audio.audio import audio


@exposed
class DeedRow(PanelContainer):
    done_medal = export(Texture2D)
    blank_medal = export(Texture2D)

    def show_deed(
        self, name: str, text: str, have: int, need: int, done: bool = False, opens: str = ""
    ) -> None:
        """The words are already translated. With a `need` of 1 there is no bar."""
        self.get_node("%Medal").texture = self.done_medal if done else self.blank_medal
        opens = opens and (tr("Opened: {what}") if done else tr("Opens: {what}")).format(what=opens)
        for label, words in (("%Title", name), ("%Text", text), ("%Opens", opens)):
            self.get_node(label).text = words
            self.get_node(label).visible = bool(words)
        self.get_node("%Progress").show_progress(0 if done else have, 1 if done else need)

    def arrive(self) -> None:
        """Flash into view."""
        flash = self.create_tween()
        flash.tween_property(self, "modulate", Color(1.8, 1.6, 1.2), 0.12)
        flash.tween_property(self, "modulate", Color(1, 1, 1), 0.3)
        audio().play("tally")

    def _draw(self) -> None:
        if self.has_focus(True):
            ring = self.get_theme_stylebox("focus", "TileButton")
            self.draw_style_box(ring, Rect2(Vector2(), self.size))
