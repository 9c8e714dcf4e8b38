"""Every rule that an ascension plays by, over whichever screen asked for them."""

from collections.abc import Sequence

from godot import CanvasLayer, Control, InputEvent, PackedScene, export, exposed, tr

from rules.runs.progression import Rung
from scripts.services.audio.audio import audio
from scripts.services.input.hints import TOUCH, hints
from scripts.services.input.input_map import NAVIGATION
from scripts.ui.key_scroll import KeyScroll

MOST_IN_ONE_COLUMN = 5
TALLEST = 470.0  # Pixels of rules, beyond which they scroll.


def ascension_name(number: int) -> str:
    return tr("Ascension {number}").format(number=number)


@exposed
class RulesSheet(CanvasLayer):
    rule_scene = export(PackedScene)

    def _ready(self) -> None:
        self._scroll: KeyScroll = self.get_node("%Scroll")
        self._focus_before: Control | None = None
        self._focus_was_hidden = False
        self.visible = self.get_parent() == self.get_tree().root  # Run alone, it shows.
        self.set_process_input(False)

    def open(self, rungs: Sequence[Rung]) -> None:
        rules = self.get_node("%Rules")
        for old in rules.get_children():
            old.free()
        rules.columns = 1 if len(rungs) <= MOST_IN_ONE_COLUMN else 2
        for number, rung in enumerate(rungs, 1):
            row = self.rule_scene.instantiate()
            row.get_node("%Number").text = str(number)
            row.get_node("%Title").text = tr(rung.name)
            row.get_node("%Text").text = tr(rung.text)
            rules.add_child(row)
        self.get_node("%Heading").text = ascension_name(len(rungs))
        self._scroll.scroll_vertical = 0
        before = self._focus_before = self.get_viewport().gui_get_focus_owner()
        self._focus_was_hidden = not (before and before.has_focus(True))
        self.show()
        self.set_process_input(True)
        self.get_node("%Close").grab_focus(self._focus_was_hidden or hints().device == TOUCH)

    def close(self) -> None:
        if not self.visible:
            return
        self.hide()
        self.set_process_input(False)
        if self._focus_before and self._focus_before.is_visible_in_tree():
            self._focus_before.grab_focus(self._focus_was_hidden)

    def _input(self, event: InputEvent) -> None:
        """The keys and the pad reach nothing under it."""
        if any(map(event.is_action_pressed, ("ui_cancel", "ui_accept", "pause"))):
            self.get_viewport().set_input_as_handled()
            audio().play("menu_back")
            self.close()
        elif any(map(event.is_action, NAVIGATION)):
            self.get_viewport().set_input_as_handled()
            self._scroll.scroll_by(event)

    def _fit_scroll(self) -> None:
        """The sheet is as tall as its rules, until the screen is full."""
        needed = self.get_node("%Rules").get_combined_minimum_size().y
        self.get_node("%Scroll").custom_minimum_size.y = min(needed, TALLEST)
