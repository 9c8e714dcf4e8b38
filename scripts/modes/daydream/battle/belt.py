"""The tonics, beside the hero in a fight."""

from godot import VBoxContainer, exposed, signal

from rules.modes.daydream import Run
from scripts.modes.daydream.loot_button import LootButton
from scripts.modes.daydream.slots import filled


@exposed
class Belt(VBoxContainer):
    chosen = signal(place=int)

    def _ready(self) -> None:
        self.buttons: list[LootButton] = list(self.get_children())

    def show_run(self, run: Run) -> None:
        for button, tonic in filled(self.buttons, run.tonics):
            button.show_item(run, tonic)

    def _on_chosen(self, place: int) -> None:
        self.buttons[place].release_focus()  # The next tonic moves here, and is yet to be read.
        self.chosen.emit(place)
