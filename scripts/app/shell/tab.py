"""Hears what happens to the browser's tab, and tells the game as a phone's system would."""

import json
from collections.abc import Mapping

from godot import Node, exposed

from scripts.services import browser
from scripts.services.profile import profile

NOTIFICATIONS = {
    "hidden": Node.NOTIFICATION_APPLICATION_PAUSED,
    "shown": Node.NOTIFICATION_APPLICATION_RESUMED,
    "blurred": Node.NOTIFICATION_APPLICATION_FOCUS_OUT,
    "focused": Node.NOTIFICATION_APPLICATION_FOCUS_IN,
    "back": Node.NOTIFICATION_WM_GO_BACK_REQUEST,
}


@exposed
class Tab(Node):
    """Outside a browser it does nothing."""

    def _ready(self) -> None:
        self._menu_was_shown = False
        if browser.IN_BROWSER:
            browser.ask_for_answers("listen", self._on_news)
            first_frame = self.get_tree().process_frame
            first_frame.connect(lambda: browser.ask("shown"), Node.CONNECT_ONE_SHOT)

    def note_menu(self) -> None:
        if browser.IN_BROWSER and not self._menu_was_shown:
            self._menu_was_shown = True
            self.get_tree().process_frame.connect(lambda: print("READY"), Node.CONNECT_ONE_SHOT)

    def note_report(self, report: Mapping[str, object]) -> None:
        """The page has no files to look in, so `--report` is written to its console too."""
        if browser.IN_BROWSER:
            print("REPORT", json.dumps(report))

    def _exit_tree(self) -> None:
        browser.leave()

    def _on_news(self, news: str) -> None:
        """A hidden tab gets no more frames, so whatever must be saved is saved within this call."""
        if news in NOTIFICATIONS:
            self.get_tree().root.propagate_notification(NOTIFICATIONS[news])
        else:
            profile().change(fullscreen=news == "fullscreen")
