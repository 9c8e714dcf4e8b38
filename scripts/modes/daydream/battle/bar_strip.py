"""The count, down the left of the screen: three phrases of four bars."""

from godot import PanelContainer, exposed

from rules.modes.daydream.twelve_bar import BARS
from scripts.modes.daydream.battle.bar_cell import BarCell


@exposed
class BarStrip(PanelContainer):
    def _ready(self) -> None:
        self.cells: list[BarCell] = [self.get_node(f"%Bar{bar + 1}") for bar in range(BARS)]

    def show_bars(self, free: frozenset[int], marks: dict[int, tuple[str, object]]) -> None:
        for cell in self.cells:
            cell.show_free(cell.bar in free)
            cell.show_mark(marks.get(cell.bar))

    def show_next(self, bar: int) -> None:
        for cell in self.cells:
            cell.show_next(bar)
