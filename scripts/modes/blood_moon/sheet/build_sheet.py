"""The whole build with its real numbers, which the pause screen shows beside its buttons."""

from godot import Control, PackedScene, PanelContainer, export, exposed, tr

from rules.modes.blood_moon import sheet
from rules.modes.blood_moon.run import BloodMoonRun
from scripts.modes.blood_moon.schools import OMEN_COLOR, SCHOOL_COLORS, school_name
from scripts.services.art import RELIC


def kind_of(entry: sheet.Entry) -> str:
    school = school_name(entry.school) if entry.school else ""
    words = {
        "evolution": tr("{school} evolution"),
        "relic": tr("{school}, rank {rank} of {ranks}"),
        "bonus": tr("{school} bonus"),
        "omen": tr("Omen"),
    }
    return words.get(entry.kind, "").format(school=school, rank=entry.rank, ranks=entry.ranks)


@exposed
class BuildSheet(PanelContainer):
    entry_scene = export(PackedScene)
    number_scene = export(PackedScene)

    def show_build(self, run: BloodMoonRun) -> None:
        build = sheet.build_sheet(run, tr)
        self.get_node("%Badges").show_build(run)
        held = [(school_name(school), str(n)) for school, n in build.schools.items() if n]
        for column, rows in (("%Numbers", build.numbers), ("%Schools", held)):
            for label, value in rows:
                row = self.number_scene.instantiate()
                row.get_node("Label").text, row.get_node("Value").text = label, value
                self.get_node(column).add_child(row)
        self.get_node("%SchoolsHeading").visible = bool(held)
        for entry in build.entries:
            self.get_node("%Entries").add_child(self._row_for(entry))

    def _row_for(self, entry: sheet.Entry) -> Control:
        row: Control = self.entry_scene.instantiate()
        row.get_node("%Icon").texture = RELIC.load(entry.icon) if entry.icon else None
        row.get_node("%Title").text = entry.name
        row.get_node("%Kind").text = kind_of(entry)
        row.get_node("%Effect").text = entry.text
        color = SCHOOL_COLORS[entry.school] if entry.school else OMEN_COLOR
        row.get_node("%Kind").add_theme_color_override("font_color", color)
        return row
