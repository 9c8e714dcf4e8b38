"""The first screen: who to be, and the words that the mode uses."""

from godot import Control, InputEvent, exposed, signal, tr

from rules.content.daydream import load_content
from rules.runs.options import RunSummary
from scripts.modes.daydream.screens.character_panel import CharacterPanel
from scripts.modes.daydream.screens.run_screen import RunScreen


@exposed
class CharacterSelect(RunScreen):
    character_chosen = signal(character=str)
    continue_chosen = signal()

    def _ready(self) -> None:
        self.panels: list[CharacterPanel] = list(self.get_node("%Characters").get_children())
        self._continue = self.get_node("%Continue")
        for panel in self.panels:
            panel.pressed.connect(lambda key=panel.character: self.character_chosen.emit(key))
        self._continue.pressed.connect(self.continue_chosen.emit)
        self.get_node("%Back").pressed.connect(self.closed.emit)

    def show_saved(self, saved: RunSummary | None) -> None:
        who = load_content().characters.get(saved.variant) if saved else None
        self._continue.visible = self.get_node("%Warning").visible = who is not None
        if who:
            self._continue.text = tr("Continue: {character}").format(character=tr(who.name))

    def first_focus(self) -> Control | None:
        return self._continue if self._continue.visible else self.panels[0]

    def _unhandled_input(self, event: InputEvent) -> None:
        if event.is_action_pressed("ui_cancel"):
            self.get_viewport().set_input_as_handled()
            self.closed.emit()
