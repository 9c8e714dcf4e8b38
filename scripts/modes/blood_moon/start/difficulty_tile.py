"""One way to start a Blood Moon run. The tile is as tall as its words need."""

from godot import MarginContainer, Texture2D, export, exposed, signal, tr

from rules.runs.registry import mode_of
from scripts.services.profile import profile


@exposed
class DifficultyTile(MarginContainer):
    chosen = signal(difficulty=str, daily=bool)

    difficulty = export(str, default="normal")
    daily = export(bool, default=False)
    emblem = export(Texture2D)

    def describe(self, title: str, about: str, nights: int) -> None:
        variant = "daily" if self.daily else self.difficulty
        best = (
            profile().records("blood-moon").best_of(variant, mode_of("blood-moon").editions()[-1])
        )
        record = ""
        if best:
            survived = tr("Best: {nights} of {all} nights").format(nights=best.score, all=nights)
            record = tr("Won") if best.outcome == "won" else survived
        self.get_node("%Emblem").texture = self.emblem
        self.get_node("%Title").text = title
        self.get_node("%About").text = about
        self.get_node("%Best").text = record

    def _on_pressed(self) -> None:
        self.chosen.emit(self.difficulty, self.daily)
