"""Rebinding: choose a slot, then press what it should hold."""

from godot import (
    Button,
    InputEvent,
    InputEventJoypadMotion,
    InputEventMouseButton,
    InputEventMouseMotion,
    Timer,
    VBoxContainer,
    exposed,
    signal,
    tr,
)

from scripts.services.input.hints import hints
from scripts.services.input.input_map import default_layout, name_of
from scripts.services.profile import profile
from scripts.services.storage.bindings import (
    action_of,
    fits,
    holder,
    is_pad_slot,
    is_stranded,
    rebound,
)

CANCEL, CLEAR = "key:Escape", "key:Delete"


@exposed
class BindingsPage(VBoxContainer):
    said = signal(line=str)  # For the player to read.

    def _ready(self) -> None:
        self._listening: tuple[str, Button] | None = None
        self._settling: int | None = None  # The axis just bound: it must not move the focus too.
        self._patience: Timer = self.get_node("Patience")  # A pad has no button left to cancel.

    def stop_listening(self) -> bool:
        """False if it was not listening."""
        if self._listening is None:
            return False
        self._listening[1].set_pressed_no_signal(False)
        self._listening = None
        self._patience.stop()
        self.said.emit("")
        return True

    def _listen(self, slot: str, button: Button) -> None:
        self._listening = slot, button
        self._patience.start()
        prompt = (
            tr("Press a button for {action}, or wait to cancel.")
            if is_pad_slot(slot)
            else tr("Press a key for {action}. Esc cancels, Delete clears.")
        )
        self.said.emit(prompt.format(action=self._caption(slot)))

    def _input(self, event: InputEvent) -> None:
        if isinstance(event, InputEventJoypadMotion) and event.axis == self._settling:
            self._settling = event.axis if event.is_pressed() else None
            self.get_viewport().set_input_as_handled()
        elif self._listening is not None and not isinstance(event, InputEventMouseMotion):
            self.get_viewport().set_input_as_handled()
            if event.is_pressed() and not event.is_echo():
                self._hear(event, *self._listening)

    def _hear(self, event: InputEvent, slot: str, button: Button) -> None:
        name = name_of(event)
        clicked_away = isinstance(event, InputEventMouseButton) and not button.is_hovered()
        if name == CLEAR:
            self._bind(slot, "")
        elif name == CANCEL or clicked_away or hints().is_finger_in_disguise(event):
            self.stop_listening()
        elif name and fits(slot, name):
            self._settling = event.axis if isinstance(event, InputEventJoypadMotion) else None
            self._bind(slot, name)
        elif name.startswith("mouse:") or event.is_action("ui_cancel"):
            self.stop_listening()

    def _caption(self, slot: str) -> str:
        rows = self.get_node("Scroll/Rows").get_children()
        return next(tr(row.text) for row in rows if row.action == action_of(slot))

    def _bind(self, slot: str, name: str) -> None:
        self.stop_listening()
        before = hints().layout
        after = rebound(before, slot, name)
        other = holder(before, name, besides=slot) or slot
        words = {
            "input": hints().label_of(before[other]),
            "other": self._caption(other),
            "freed": hints().label_of(before[slot]),
        }
        if is_stranded(after, other):
            self.said.emit(tr("{other} needs {input}: give it another first.").format(**words))
            return
        defaults = default_layout()
        profile().change(bindings={s: held for s, held in after.items() if held != defaults[s]})
        if action_of(other) != action_of(slot):
            line = (
                tr("{input} was taken from {other}, which now has {freed}.")
                if before[slot]
                else tr("{input} was taken from {other}.")
            )
            self.said.emit(line.format(**words))
