"""A mode's deeds: which are earned, how near the others are, and what each opens."""

from godot import Control, PackedScene, StyleBox, VBoxContainer, export, exposed, tr

from rules.progress import Deed, Progress, deeds
from rules.runs.registry import mode_of
from scripts.app import run_words
from scripts.app.crypt.rows import empty
from scripts.services.profile import profile
from scripts.ui.deeds.deed_row import DeedRow
from scripts.ui.deeds.wording import names_opened_by


def show_deed(row: DeedRow, deed: Deed, progress: Progress) -> None:
    have, done = progress.reached(deed), progress.has(deed)
    row.show_deed(tr(deed.name), tr(deed.text), have, deed.goal, done, names_opened_by(deed))


@exposed
class DeedsPage(VBoxContainer):
    row_scene = export(PackedScene)
    earned_plate = export(StyleBox)

    def show_mode(self, mode: str) -> None:
        """Those that open something come first, and the earned last."""
        progress, holder = profile().progress(), empty(self.get_node("%Rows"))
        rows = sorted(deeds(mode).values(), key=lambda deed: (progress.has(deed), not deed.unlocks))
        self.get_node("%Earned").show_progress(sum(map(progress.has, rows)), len(rows))
        self.get_node("%Scroll").scroll_vertical = 0
        for deed in rows:
            row: DeedRow = self.row_scene.instantiate()
            row.focus_mode = Control.FOCUS_ALL
            if progress.has(deed):
                row.add_theme_stylebox_override("panel", self.earned_plate)
            holder.add_child(row)
            show_deed(row, deed, progress)
        won = [
            f"{tr(character.name)} {rung}"
            for key, character in mode_of(mode).choices().get("character", {}).items()
            if (rung := progress.highest_won(mode, key)) is not None
        ]
        ladder = self.get_node("%Ladder")
        ladder.visible = bool(won)
        ladder.text = tr("Highest ascension won: {each}").format(each=run_words.line(*won))
