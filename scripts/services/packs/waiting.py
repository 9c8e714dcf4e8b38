"""Shows how much of a mode's art has arrived, to a player who got there first."""

from godot import (
    Button,
    CanvasLayer,
    InputEvent,
    InputEventMouse,
    InputEventScreenTouch,
    Label,
    ProgressBar,
    exposed,
    signal,
    tr,
)

from scripts.services import browser


@exposed
class Waiting(CanvasLayer):
    given_up = signal()

    def _ready(self) -> None:
        self._bar: ProgressBar = self.get_node("%Bar")
        self._status: Label = self.get_node("%Status")
        self._back: Button = self.get_node("%Back")
        self._reload: Button = self.get_node("%Reload")

    def open(self, can_go_back: bool) -> None:
        self._back.visible = can_go_back
        self._bar.value, self._status.text = 0, ""
        self._bar.show()
        self._reload.hide()
        self.show()

    def show_progress(self, arrived: int, total: int, failing: bool) -> None:
        self._bar.value = arrived / total
        self._status.text = (
            tr("The download stopped. Trying again...")
            if failing
            else tr("{arrived:.1f} of {total:.1f} MB").format(
                arrived=arrived / 1e6, total=total / 1e6
            )
        )

    def offer_reload(self) -> None:
        self._bar.hide()
        self._reload.show()
        self._status.text = tr("A newer Count Dawn is out. Reloading loses nothing.")

    def _input(self, event: InputEvent) -> None:
        """The menu beneath keeps its focus, and must hear no key."""
        if self.visible and not isinstance(event, InputEventMouse | InputEventScreenTouch):
            self.get_viewport().set_input_as_handled()
            if event.is_action_pressed("ui_cancel") and self._back.visible:
                self._on_back_pressed()
            elif event.is_action_pressed("ui_accept") and self._reload.visible:
                self._on_reload_pressed()

    def _on_reload_pressed(self) -> None:
        browser.ask("reload")

    def _on_back_pressed(self) -> None:
        self.hide()
        self.given_up.emit()
