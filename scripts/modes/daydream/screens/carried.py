"""A sheet of everything that the run carries, each with what it does."""

from godot import Control, PackedScene, export, exposed

from rules.modes.daydream import Run
from rules.modes.daydream.model import GainKind
from scripts.modes.daydream import art
from scripts.modes.daydream.screens.run_screen import RunScreen
from scripts.modes.daydream.wording import Tip, boon_tip, loot_tip, rich


def carried(run: Run) -> list[Tip]:
    """The boons that still act in every fight, then the keepsakes, then the tonics."""
    lasting = (
        boon
        for boon in run.boons
        if boon.effects or any(gain.do in (GainKind.BREATH, GainKind.HAND) for gain in boon.gains)
    )
    loot = [loot_tip(run, keepsake) for keepsake in run.keepsakes]
    loot += [loot_tip(run, tonic) for tonic in run.tonics]
    return [*(boon_tip(run, boon) for boon in lasting), *loot]


def add_entry(column: Control, scene: PackedScene, tip: Tip) -> Control:
    entry: Control = scene.instantiate()
    column.add_child(entry)
    entry.get_node("%Icon").texture = art.icon(tip.icon)
    entry.get_node("%Text").text = rich(f"<{tip.name}>\n{tip.meaning}".strip())
    return entry


@exposed
class CarriedSheet(RunScreen):
    entry_scene = export(PackedScene)

    def show_run(self, run: Run) -> None:
        for tip in carried(run):
            entry = add_entry(self.get_node("%Entries"), self.entry_scene, tip)
            entry.focus_mode = Control.FOCUS_ALL  # So that keys and pads can scroll.
