"""One bar of the chorus: a free one carries a star, any other its chord."""

from godot import Color, Panel, StyleBox, export, export_group, export_range, exposed

from rules.modes.daydream.twelve_bar import CHORDS, TWELVE_BAR

DARK, PALE, GOLD = Color("241436"), Color("e8ddff"), Color("ffd76b")
DANGER = Color("ffd9d0")


@exposed
class BarCell(Panel):
    bar = export_range(1, 12)

    export_group("Styles")
    plain = export(StyleBox)
    free_style = export(StyleBox)
    lit = export(StyleBox)
    lit_free = export(StyleBox)

    def _ready(self) -> None:
        self.is_next = False
        self.get_node("%Number").text = str(self.bar)
        self.get_node("%Chord").text = CHORDS[self.bar - 1]
        self.show_free(self.bar in TWELVE_BAR.free)

    def show_mark(self, mark: tuple[str, object] | None) -> None:
        """What a foe does when this bar is played."""
        plate, badge = self.get_node("%Mark"), self.get_node("%Answer")
        plate.visible = mark is not None
        if mark:
            badge.put(*mark, DANGER)
            badge.enlarge(28, 22)
            plate.reset_size()

    def show_free(self, is_free: bool) -> None:
        self.is_free = is_free
        self.get_node("%Chord").visible = not self.is_free
        self.get_node("%Star").visible = self.is_free
        self._dress()

    def show_next(self, bar: int) -> None:
        if self.is_next != (bar == self.bar):
            self.is_next = not self.is_next
            self._dress()
            if self.is_next:
                self.get_node("%Motion").play("pop")

    def _dress(self) -> None:
        styles = (self.lit, self.lit_free) if self.is_next else (self.plain, self.free_style)
        ink = DARK if self.is_next else GOLD if self.is_free else PALE
        self.add_theme_stylebox_override("panel", styles[self.is_free])
        self.get_node("%Number").add_theme_color_override("font_color", ink)
        self.get_node("%Chord").add_theme_color_override("font_color", Color(ink, 0.45))
        self.get_node("%Pointer").visible = self.is_next
