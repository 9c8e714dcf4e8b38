"""One stop on the map."""

from godot import Color, Control, TextureRect, Vector2, exposed

from rules.modes.daydream.chart import Place
from scripts.modes.daydream import art
from scripts.modes.daydream.offer import Offer

OPEN, LIT, VISITED = Color("ffc93c"), Color("ffffff"), Color("c41e2f")
OUT_OF_REACH = Color(0.9, 0.82, 0.7, 0.4)


@exposed
class MapStop(Offer):
    def show_stop(self, place: Place, *, is_open: bool, visited: bool, ahead: bool) -> None:
        self._size, self._is_open = (1.55 if place is Place.BOSS else 1.0), is_open
        self._ring: TextureRect = self.get_node("%Ring")
        self._ring.visible, self._ring.modulate = is_open or visited, VISITED
        self.get_node("%Icon").texture = art.icon(place)
        self.disabled, self.asks_twice = not is_open, False
        self.focus_mode = Control.FOCUS_ALL if is_open else Control.FOCUS_NONE
        self.modulate = Color(1, 1, 1) if visited or ahead else OUT_OF_REACH
        if is_open:
            self.get_node("%Motion").play("beckon")
        self.refresh()

    def refresh(self) -> None:
        lit = self._is_open and (self.is_hovered() or self.has_focus(True))
        self.get_node("%Look").scale = Vector2.ONE * self._size * (1.2 if lit else 1.0)
        if self._is_open:
            self._ring.modulate = LIT if lit else OPEN
