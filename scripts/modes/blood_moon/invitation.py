"""The choice before a Blood Moon run: one of three difficulties, or today's seed."""

from datetime import UTC, datetime

from godot import Button, CanvasLayer, Control, InputEvent, exposed, signal, tr

from rules.content.blood_moon import DIFFICULTIES
from rules.runs.options import daily_seed
from rules.runs.registry import mode_of
from scripts.services.audio.audio import audio
from scripts.services.profile import profile


@exposed
class Invitation(CanvasLayer):
    accepted = signal(difficulty=str, daily=bool)
    declined = signal()

    def _ready(self) -> None:
        self._root: Control = self.get_node("Root")
        for difficulty in DIFFICULTIES:
            button = self._button(difficulty.key)
            button.pressed.connect(lambda key=difficulty.key: self._accept(key, False))
        self._button("daily").pressed.connect(lambda: self._accept("normal", True))
        self.get_node("%Back").pressed.connect(self.declined.emit)
        self._root.visible = self.get_parent() == self.get_tree().root  # Run alone, it shows.

    def open(self) -> None:
        for difficulty in DIFFICULTIES:
            self._write(difficulty.key, tr(difficulty.name), tr(difficulty.text))
        seed = daily_seed(datetime.now(UTC).date())
        about = tr("One hunt for everyone today: seed {seed}.").format(seed=seed)
        self._write("daily", tr("Daily"), about)
        self._root.show()
        self._button("normal").grab_focus()

    def _unhandled_input(self, event: InputEvent) -> None:
        if self._root.visible and event.is_action_pressed("ui_cancel"):
            self.get_viewport().set_input_as_handled()
            audio().play("menu_back")
            self.declined.emit()

    def _button(self, variant: str) -> Button:
        button: Button = self.get_node(f"%{variant.capitalize()}")
        return button

    def _write(self, variant: str, title: str, about: str) -> None:
        button, mode = self._button(variant), mode_of("blood-moon")
        best = profile().records(mode.key).best_of(variant, mode.editions()[-1])
        button.get_node("Lines/Title").text = title
        button.get_node("Lines/About").text = about
        record = ""
        if best:
            survived = tr("Best: {nights} of 10 nights").format(nights=best.score)
            record = tr("Won") if best.outcome == "won" else survived
        button.get_node("Lines/Best").text = record

    def _accept(self, difficulty: str, daily: bool) -> None:
        self._root.hide()
        audio().play("menu_start")
        self.accepted.emit(difficulty, daily)
