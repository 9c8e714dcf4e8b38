"""One action and its four slots. The row's own text is its caption."""

from godot import Button, Label, export, exposed, signal

from scripts.services.input.hints import hints
from scripts.services.storage.bindings import COLUMNS


@exposed
class BindingRow(Label):
    slot_chosen = signal(slot=str, button=Button)

    action = export(str, default="dash")

    def _ready(self) -> None:
        slots = (f"{self.action}.{column}" for column in COLUMNS)
        self._buttons: dict[str, Button] = dict(
            zip(slots, self.get_node("Slots").get_children(), strict=True)
        )
        hints().watch(self.show_bindings)

    def show_bindings(self) -> None:
        for slot, button in self._buttons.items():
            button.text = hints().label_of(hints().layout[slot]) or "·"

    def _choose(self, column: int) -> None:
        slot = f"{self.action}.{COLUMNS[column]}"
        self.slot_chosen.emit(slot, self._buttons[slot])
