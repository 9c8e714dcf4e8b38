"""Chooses the mode that the Crypt's page is about."""

from godot import Button, ButtonGroup, Color, exposed, tr

from rules.runs.registry import mode_of
from scripts.app import standing

LIT, UNLIT = Color("ffffff"), Color("77708c")


@exposed
class ModeButton(Button):
    def offer(self, mode: str, group: ButtonGroup) -> None:
        self.name, self.button_group = mode.title().replace("-", ""), group
        self.get_node("%Picture").texture.atlas = standing.poster(mode)
        self.get_node("%Title").text = tr(mode_of(mode).title)
        self.get_node("%Deeds").text = standing.deeds_done(mode)
        self._on_toggled(False)

    def _on_toggled(self, chosen: bool) -> None:
        self.get_node("%Picture").self_modulate = LIT if chosen else UNLIT
