"""The first screen: who to be, at which ascension, and the words that the mode uses."""

from itertools import pairwise

from godot import Control, exposed, signal, tr

from rules.modes.daydream import Content, Run
from rules.progress import Progress
from rules.runs.options import RunSummary
from scripts.modes.daydream.screens.character_panel import CharacterPanel
from scripts.modes.daydream.screens.run_screen import RunScreen
from scripts.modes.last_choice import usual_ascension
from scripts.ui.ladder.ascension_chooser import AscensionChooser


@exposed
class CharacterSelect(RunScreen):
    character_chosen = signal(character=str, ascension=int)
    continue_chosen = signal()

    def _ready(self) -> None:
        self.panels: list[CharacterPanel] = list(self.get_node("%Characters").get_children())
        choosers = self.get_node("%Choosers").get_children()
        self.choosers: dict[str, AscensionChooser] = {
            panel.character: chooser for panel, chooser in zip(self.panels, choosers, strict=True)
        }
        for left, right in pairwise(choosers):
            left.higher.focus_neighbor_right = right.lower.get_path()
            right.lower.focus_neighbor_left = left.higher.get_path()
        self._continue = self.get_node("%Continue")

    def show_choices(self, content: Content, saved: RunSummary | None) -> None:
        for panel in self.panels:
            panel.show_character(content)
        self.get_node("Inspiration").visible = content.tuning.inspiration is not None
        who = content.characters.get(saved.variant) if saved else None
        self._continue.visible = self.get_node("%Warning").visible = who is not None
        if who:
            self._continue.text = tr("Continue: {character}").format(character=tr(who.name))

    def offer_ladders(self, content: Content, progress: Progress, asked: int) -> None:
        """An ascension that a flag has `asked` for is open, and already chosen."""
        for key, chooser in self.choosers.items():
            top = max(asked, progress.top_ascension(Run.mode, key, content.edition))
            name = tr(content.characters[key].name)
            chooser.offer(name, content.ladder[:top], asked or usual_ascension(Run.mode, key))
            if top:
                self.get_node("%Choosers").show()
                for known in ("Breath", "Inspiration"):  # To whoever has won a run.
                    self.get_node(known).hide()

    def first_focus(self) -> Control | None:
        return self._continue if self._continue.visible else self.panels[0]

    def _on_character_pressed(self, character: str) -> None:
        self.character_chosen.emit(character, self.choosers[character].ascension)
