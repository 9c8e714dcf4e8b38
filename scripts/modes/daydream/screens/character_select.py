"""The first screen: who to be, and the words that the mode uses."""

from godot import Control, exposed, signal, tr

from rules.modes.daydream import Content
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

    def show_choices(self, content: Content, saved: RunSummary | None) -> None:
        for panel in self.panels:
            panel.show_character(content)
        self.get_node("Inspiration").visible = content.tuning.inspiration is not None
        who = content.characters.get(saved.variant) if saved else None
        self._continue.visible = self.get_node("%Warning").visible = who is not None
        if who:
            self._continue.text = tr("Continue: {character}").format(character=tr(who.name))

    def first_focus(self) -> Control | None:
        return self._continue if self._continue.visible else self.panels[0]

    def _on_character_pressed(self, character: str) -> None:
        self.character_chosen.emit(character)

    def _on_continue_pressed(self) -> None:
        self.continue_chosen.emit()
