"""The tonics, beside the hero in a fight."""

from godot import VBoxContainer, exposed, signal

from rules.modes.daydream import Run
from scripts.modes.daydream.focus_keeper import looked_at
from scripts.modes.daydream.loot_button import LootButton
from scripts.modes.daydream.slots import filled


@exposed
class Belt(VBoxContainer):
    chosen = signal(place=int)
    looked = signal()  # `looked_at` has changed.

    def _ready(self) -> None:
        self.buttons: list[LootButton] = list(self.get_children())
        self.looked_at: int | None = None

    def show_run(self, run: Run) -> None:
        for button, tonic in filled(self.buttons, run.tonics):
            button.show_item(run, tonic)
        self.looked_at = None
        self.set_process(bool(run.tonics))

    def _process(self, _delta: float) -> None:
        seen = looked_at(self)
        places = (n for n, button in enumerate(self.buttons) if button is seen and button.visible)
        if (now := next(places, None)) != self.looked_at:
            self.looked_at = now
            self.looked.emit()

    def _on_chosen(self, place: int) -> None:
        self.buttons[place].release_focus()  # The next tonic moves here, and is yet to be read.
        self.chosen.emit(place)
