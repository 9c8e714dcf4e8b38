"""Blood Moon's debrief, which also shows the build and what each part of it did."""

from godot import PackedScene, export, exposed, tr

from rules.arena.state import RunState
from rules.modes.blood_moon import sheet
from rules.modes.blood_moon.run import BloodMoonRun
from scripts.services.art import RELIC
from scripts.ui.debrief import Debrief
from scripts.ui.ladder.rules_sheet import ascension_name
from scripts.ui.tally_row import TallyRow

MOST_SOURCES = 8  # Rows. If there are more, the last holds the rest together.


def shortened(sources: list[sheet.Source]) -> list[sheet.Source]:
    if len(sources) <= MOST_SOURCES:
        return sources
    rest = sources[MOST_SOURCES - 1 :]
    damage, share = sum(each.damage for each in rest), sum(each.share for each in rest)
    return [*sources[: MOST_SOURCES - 1], sheet.Source("", tr("All the rest"), "", damage, share)]


@exposed
class BloodMoonDebrief(Debrief):
    source_scene = export(PackedScene)

    def _tell_ending(self, run: RunState) -> None:
        assert isinstance(run, BloodMoonRun)
        super()._tell_ending(run)
        if run.ascension:
            self.get_node("%Seed").text += f"\n{ascension_name(run.ascension)}"

    def _tally(self, run: RunState) -> list[TallyRow]:
        assert isinstance(run, BloodMoonRun)
        self.get_node("%Badges").show_build(run)
        column = self.get_node("%Sources")
        for row in column.get_children():
            row.free()
        sources = shortened(sheet.damage_by_source(run, tr))
        largest = max((source.damage for source in sources), default=0) or 1
        for source in sources:
            row = self.source_scene.instantiate()
            row.get_node("%Icon").texture = RELIC.load(source.icon) if source.icon else None
            row.get_node("%Title").text = source.name
            row.get_node("%Damage").text = f"{source.damage:,}"
            row.get_node("%Share").value = source.damage / largest
            column.add_child(row)
        return super()._tally(run)
