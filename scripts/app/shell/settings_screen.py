"""The settings, a tab at a time. Each row knows its own setting; see the scene."""

from godot import InstancePlaceholder, Label, TabContainer, exposed

from scripts.app.shell.bindings_page import BindingsPage
from scripts.app.shell.display import can_go_fullscreen
from scripts.app.shell.sheet import Sheet
from scripts.services.input.hints import hints
from scripts.services.profile import profile


@exposed
class SettingsScreen(Sheet):
    def _ready(self) -> None:
        self._pages: TabContainer = self.get_node("%Pages")
        self._message: Label = self.get_node("%Message")
        self._bindings: BindingsPage = self.get_node("%Controls")
        self._build_desktop_rows()
        super()._ready()

    def show_tab(self, tab: int) -> None:
        self._pages.current_tab = tab
        self._message.text = ""
        self.get_node("%Reset").visible = self._pages.get_current_tab_control().name != "Profile"

    def back_out(self) -> None:
        if not self._bindings.stop_listening():
            super().back_out()

    def _build_desktop_rows(self) -> None:
        """The scene holds these as placeholders, so a phone builds only those that it can use."""
        for row in self.get_node("%General/Rows").get_children():
            wanted = can_go_fullscreen() if row.name == "Fullscreen" else not hints().handheld
            if isinstance(row, InstancePlaceholder) and wanted:
                row.create_instance(True)

    def _reset_tab(self) -> None:
        page = self._pages.get_current_tab_control()
        if page is self._bindings:
            profile().reset("bindings")
        else:
            rows = page.get_node("Rows").get_children()
            profile().reset(
                *(row.setting for row in rows if not isinstance(row, InstancePlaceholder))
            )
        self._message.text = ""
