"""The choice before a Blood Moon run: one of three difficulties, or today's seed."""

from datetime import UTC, datetime

from godot import CanvasLayer, Control, exposed, signal, tr

from rules.content.blood_moon import load_content
from rules.modes.blood_moon.run import BloodMoonRun
from rules.runs.options import daily_seed
from scripts.modes.last_choice import last_options
from scripts.services.audio.audio import audio


@exposed
class DifficultyPicker(CanvasLayer):
    chosen = signal(difficulty=str, daily=bool)
    declined = signal()

    def _ready(self) -> None:
        self._root: Control = self.get_node("Root")
        self._root.visible = self.get_parent() == self.get_tree().root  # Run alone, it shows.

    def open(self) -> None:
        content = load_content()
        seed = daily_seed(datetime.now(UTC).date())
        today = tr("One hunt for everyone today: seed {seed}.").format(seed=seed)
        first, last = self.get_node("%Normal"), last_options(BloodMoonRun.mode).difficulty
        for tile in self.get_node("Root/Page/Choices").get_children():
            if tile.difficulty == last and not tile.daily:
                first = tile
            row = content.difficulties[tile.difficulty]
            title, about = (tr("Daily"), today) if tile.daily else (tr(row.name), tr(row.text))
            tile.describe(title, about, content.last_night)
        self._root.show()
        first.get_node("Plate").grab_focus()

    def _on_tile_chosen(self, difficulty: str, daily: bool) -> None:
        self._root.hide()
        audio().play("menu_start")
        self.chosen.emit(difficulty, daily)
