"""One action and its four slots. The row's own text is its caption."""

from godot import Button, Label, export, exposed, signal

from scripts.services.input.hints import hints
from scripts.services.storage.bindings import COLUMNS


@exposed
class BindingRow(Label):
    slot_chosen = signal(slot=str, button=Button)

    action = export(str, default="dash")

    def _ready(self) -> None:
        self._buttons: list[Button] = list(self.get_node("Slots").get_children())
        hints().watch(self.show_bindings)

    def show_bindings(self) -> None:
        for column, button in zip(COLUMNS, self._buttons, strict=True):
            button.text = hints().label_of(hints().layout[f"{self.action}.{column}"]) or "·"

    def _choose(self, column: int) -> None:
        self.slot_chosen.emit(f"{self.action}.{COLUMNS[column]}", self._buttons[column])
