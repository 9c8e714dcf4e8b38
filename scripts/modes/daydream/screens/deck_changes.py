"""Holds up the cards that a move has added, upgraded or removed, before the next screen opens."""

from godot import Color, ColorRect, InputEvent, PackedScene, export, exposed, signal, tr

from rules.modes.daydream import Run
from rules.modes.daydream.events import DeckChanged
from scripts.modes.daydream.card_face import GOLD, RED, CardFace
from scripts.services.input.guard import choices_changed

CAPTIONS = {"added": "Added to your deck", "upgraded": "Upgraded", "removed": "Removed"}


@exposed
class DeckChanges(ColorRect):
    """Keep it last in its scene: while it shows, no press may reach what it covers."""

    change_scene = export(PackedScene)

    dismissed = signal()

    def hold_up(self, run: Run, change: DeckChanged) -> None:
        column, gone = self.change_scene.instantiate(), change.how == "removed"
        self.get_node("%Row").add_child(column)
        column.get_node("%Caption").text = tr(CAPTIONS[change.how])
        face: CardFace = column.get_node("%Card")
        face.show_card(run, run.content.cards[change.card])
        face.glow(RED if gone else GOLD)
        face.modulate = Color(0.7, 0.66, 0.7) if gone else Color(1, 1, 1)
        self.get_viewport().gui_release_focus()
        self.show()
        choices_changed(self)

    def put_away(self) -> None:
        if self.visible:
            for column in self.get_node("%Row").get_children():
                column.free()
            self.hide()
            choices_changed(self)

    def _input(self, event: InputEvent) -> None:
        if self.visible and event.is_pressed() and not event.is_action("pause"):
            self.get_viewport().set_input_as_handled()
            if not event.is_echo():
                self.dismissed.emit()
