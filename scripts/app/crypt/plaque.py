"""Tells of one exhibit: all about it once it is met, and until then how to come by it."""

from collections.abc import Callable

from godot import Color, Control, PackedScene, PanelContainer, Timer, Vector2, export, exposed, tr

from rules.progress import Deed
from scripts.app.crypt.deeds_page import show_deed
from scripts.app.crypt.rows import add_figure, empty
from scripts.modes.exhibit import PLAIN, Exhibit, as_text
from scripts.services.profile import profile

GLOW = 0.4


@exposed
class Plaque(PanelContainer):
    figure_scene = export(PackedScene)

    def _ready(self) -> None:
        self._stage: Control = self.get_node("%Stage")
        self._stand: Control = self.get_node("%Stand")
        self._pace: Timer = self.get_node("Pace")
        self._usual_stage = self._stage.custom_minimum_size
        self._waiting: Callable[[Control], float] | None = None

    def tell_of(self, exhibit: Exhibit | None, key: str, met: bool, opener: Deed | None) -> None:
        self.clear()
        self.get_node("%Scroll").scroll_vertical = 0
        self.get_node("%Deed").visible = opener is not None
        if opener:
            show_deed(self.get_node("%Deed"), opener, profile().progress())
        locked = [as_text(tr("This deed opens it:"))] if opener else []
        if exhibit is None:
            self._write(key, tr("This version of the game cannot show it."), PLAIN, [])
        elif met:
            self._write(exhibit.name, exhibit.sort, exhibit.color, [*exhibit.lines, *locked])
            for caption, figure in exhibit.numbers:
                add_figure(self.get_node("%Numbers"), self.figure_scene, caption, figure)
            self._waiting = exhibit.stand
        else:
            hint = locked or [as_text(tr("Come across it in a run, and it will be written here."))]
            self._write(tr("Locked") if opener else tr("Not yet met"), exhibit.sort, PLAIN, hint)
        if self._waiting is None:
            self._stage.custom_minimum_size = self._usual_stage
            self.get_node("%Picture").portray(exhibit, met)
        elif self._pace.is_stopped():
            self._fill_stand()

    def clear(self) -> None:
        self._waiting = None
        self.get_node("%Picture").portray(None, True)
        empty(self._stand)
        empty(self.get_node("%Numbers"))

    def _write(self, title: str, sort: str, color: Color, lines: list[str]) -> None:
        self.get_node("%Title").text = title
        self.get_node("%Sort").text = sort
        self.get_node("%Sort").add_theme_color_override("font_color", color)
        self.get_node("%Glow").self_modulate = Color(color, GLOW)
        self.get_node("%Text").text = "\n".join(lines)

    def _fill_stand(self) -> None:
        fill, self._waiting = self._waiting, None
        if fill:
            self._stage.custom_minimum_size = Vector2(0, fill(self._stand))
            self._pace.start()
