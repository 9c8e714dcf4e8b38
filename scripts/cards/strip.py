"""The count, down the left of the screen: three phrases of four bars."""

from godot import PanelContainer, exposed

from rules.cards.twelve_bar import BARS
from scripts.cards.bar_cell import BarCell
from scripts.cards.tips import explain
from scripts.cards.wording import term_tip


@exposed
class Strip(PanelContainer):
    def _ready(self) -> None:
        self.cells: list[BarCell] = [self.get_node(f"%Bar{bar + 1}") for bar in range(BARS)]
        explain(self, lambda: [term_tip("twelve_bar")])

    def show_next(self, bar: int) -> None:
        for cell in self.cells:
            cell.show_next(bar)
