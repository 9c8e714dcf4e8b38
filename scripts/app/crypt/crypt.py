"""The Crypt's frame: a tab chooses the page, and a button the mode that it is about."""

from collections.abc import Callable
from functools import partial

from godot import ButtonGroup, Control, PackedScene, export, exposed, is_instance_valid, tr

from rules.core import DataError
from rules.runs.registry import MODES
from scripts.app.crypt.collection_page import CollectionPage
from scripts.app.crypt.deeds_page import DeedsPage
from scripts.app.crypt.mode_button import ModeButton
from scripts.app.crypt.records_page import RecordsPage
from scripts.app.crypt.run_page import RunPage
from scripts.app.shell.sheet import Sheet
from scripts.modes.launch import Launch
from scripts.services.packs.packs import packs

DEEDS, COLLECTION, RECORDS = range(3)


@exposed
class Crypt(Sheet):
    mode_scene = export(PackedScene)

    def _ready(self) -> None:
        self.mode = MODES[0]
        self.play: Callable[[Launch], None] | None = None  # For whoever opens it to set.
        self._row = 0  # Of the run that is open.
        self.deeds: DeedsPage = self.get_node("%Deeds")
        self.collection: CollectionPage = self.get_node("%Collection")
        self.records: RecordsPage = self.get_node("%Records")
        self.run: RunPage = self.get_node("%Run")
        self.buttons: dict[str, ModeButton] = {}
        group = ButtonGroup()
        for mode in MODES:
            button = self.buttons[mode] = self.mode_scene.instantiate()
            self.get_node("%Modes").add_child(button)
            button.offer(mode, group)
            button.pressed.connect(partial(self.show_mode, mode))
        self.buttons[self.mode].button_pressed = True
        super()._ready()

    def show_mode(self, mode: str) -> None:
        self.mode = mode
        self.buttons[mode].button_pressed = True
        self.show_tab(self.tabs.current_tab)

    def show_tab(self, tab: int) -> None:
        page = (self.deeds, self.collection, self.records)[tab]
        self._turn_to(page, partial(page.show_mode, self.mode), needs_art=tab == COLLECTION)

    def back_out(self) -> None:
        if self.tabs.current_tab == RECORDS and not self.records.visible:
            self._show_only(self.records)
            self._lead_into_page()
            self.records.focus_row(self._row)
        else:
            super().back_out()

    def _show_run(self, row: int) -> None:
        self._row, run = row, self.records.runs[row]
        self._turn_to(self.run, partial(self.run.show_run, run), needs_art=bool(run.build))

    def _on_again_chosen(self) -> None:
        if self.play and self.run.launch:
            self.play(self.run.launch)

    def _turn_to(self, page: Control, fill: Callable[[], None], needs_art: bool) -> None:
        def turn() -> None:
            if not is_instance_valid(self):  # It was closed while the art was on its way.
                return
            self._show_only(page)
            try:
                fill()
            except DataError as error:
                self._say(str(error))
            self._lead_into_page()

        if needs_art:
            self._say(tr("This game's pictures have not arrived yet. Choose it again to wait."))
        packs().when_ready(self.mode if needs_art else None, turn)

    def _lead_into_page(self) -> None:
        """Down from the tabs, and right from a mode, go to the first thing on the page."""
        first = self.tabs.find_next_valid_focus().get_path()
        self.tabs.focus_neighbor_bottom = first
        for button in self.buttons.values():
            button.focus_neighbor_right = first

    def _say(self, problem: str) -> None:
        self.get_node("%Problem").text = problem
        self._show_only(self.get_node("%Problem"))
        self._lead_into_page()

    def _show_only(self, shown: Control) -> None:
        for page in self.get_node("%Pages").get_children():
            page.visible = page is shown
        if self.get_viewport().gui_get_focus_owner() is None:
            self.give_focus(self.tabs)
