"""The pause screen. The Shell decides when it is up."""

from collections.abc import Sequence

from godot import AnimationPlayer, Button, Control, Label, exposed, signal

from rules.runs.progression import Rung
from scripts.app.shell.sheet import Sheet
from scripts.ui.ladder.rules_sheet import RulesSheet, ascension_name

# Half the width of the buttons' column, and its middle's distance from the screen's.
ALONE, BESIDE = (180.0, 0.0), (150.0, -472.0)


@exposed
class PauseScreen(Control):
    resume_chosen = signal()
    settings_chosen = signal()
    quit_chosen = signal()

    def _ready(self) -> None:
        self._content: Control = self.get_node("Content")
        self._reason: Label = self.get_node("%Reason")
        self._resume: Button = self.get_node("%Resume")
        self._animations: AnimationPlayer = self.get_node("AnimationPlayer")
        self._aside: Control = self.get_node("%Aside")
        self.rules_sheet: RulesSheet = self.get_node("RulesSheet")
        self._rungs: Sequence[Rung] = ()
        self._focus_before: Control | None = None

    def open(self, reason: str) -> None:
        self._reason.text = reason
        self._focus_before = self.get_viewport().gui_get_focus_owner()
        self.show()
        self._animations.play("blink")
        Sheet.give_focus(self._resume)

    def close(self) -> None:
        if self.visible:
            self.rules_sheet.close()
            self.hide()
            self._animations.stop()
            Sheet.give_focus(self._focus_before)

    def set_covered(self, covered: bool) -> None:
        self._content.visible = self._aside.visible = not covered

    def offer_rules(self, rungs: Sequence[Rung]) -> None:
        """A button names the run's ascension, if it has one, and opens these rules."""
        self._rungs = rungs
        button: Button = self.get_node("%Ascension")
        button.text, button.visible = ascension_name(len(rungs)), bool(rungs)

    def _read_rules(self) -> None:
        self.rules_sheet.open(self._rungs)

    def lay_beside(self, page: Control | None) -> None:
        """Show a mode's own page in place of the last, which is freed."""
        for old in self._aside.get_children():
            self._aside.remove_child(old)
            old.queue_free()
        if page is not None:
            self._aside.add_child(page)
        half, middle = BESIDE if page else ALONE
        self._content.offset_left, self._content.offset_right = middle - half, middle + half
