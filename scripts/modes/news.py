"""One line of advice under the floor. It is drawn beneath the figures, so it can hide none."""

from godot import AnimationPlayer, Label, Node2D, Vector2, exposed, tr

from rules.arena.events import CoffinRefused, EnemyKilled, Event
from rules.arena.state import RunState
from scripts.ui import wording

LOWEST_FLOOR = 620.0  # Under a deeper floor the line would meet the objective.


@exposed
class News(Node2D):
    def _ready(self) -> None:
        self._line: Label = self.get_node("Line")
        self._line.text = ""  # The scene's is a sample, for the editor.
        self._motion: AnimationPlayer = self.get_node("Motion")
        self._run: RunState | None = None
        self._night = 0
        self._told_of_blood = self._about_coffin = False

    def tell(self, news: str) -> None:
        self._line.text, self._about_coffin = news, False
        self._motion.stop()
        self._motion.play("tell")
        self.visible = bool(news)

    def show_run(self, run: RunState) -> None:
        if run is not self._run:
            self._run, floor = run, run.room.floor
            self.position = Vector2(floor.centre[0], min(floor.bottom, LOWEST_FLOOR))
        if run.night != self._night:
            self._night = run.night
            if texts := dict.fromkeys(tr(breed.text) for breed in run.plan.newcomers):
                self.tell("\n".join(texts))
        if self._about_coffin and run.coffin_lit:
            self.tell("")

    def on_event(self, event: Event) -> None:
        match event:
            case CoffinRefused(blood_missing, bosses) if self._run:
                self.tell(wording.coffin_hint(blood_missing, bosses, self._run.content.breeds))
                self._about_coffin = True
            case EnemyKilled() if self._run and not self._told_of_blood:
                self._told_of_blood = True
                if not self._run.nights_survived:
                    self.tell(tr("Walk over spilt blood to drink it."))
