"""The deeds that are nearest to done, in a row at the foot of a debrief."""

from collections.abc import Sequence

from godot import HBoxContainer, exposed, tr

from rules.progress import Near
from scripts.services.profile import profile
from scripts.ui.deeds import wording
from scripts.ui.deeds.deed_row import DeedRow


@exposed
class NextDeeds(HBoxContainer):
    def show_nearest(self, nearest: Sequence[Near]) -> None:
        self.visible = bool(nearest)
        rows = [row for row in self.get_children() if isinstance(row, DeedRow)]
        for row in rows:
            row.hide()
        all_open = profile().settings.open_everything
        for row, near in zip(rows, nearest, strict=False):
            deed = near.deed
            opens = "" if all_open else wording.names_opened_by(deed)
            row.show_deed("", tr(deed.text), near.reached, deed.goal, opens=opens)
            row.show()
