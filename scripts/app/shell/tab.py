"""Hears what happens to the browser's tab, and tells the game as a phone's system would."""

from godot import Node, exposed

from scripts.services.browser import page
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
        if browser := page():
            browser.ask_for_answers("listen", self._on_news)

    def _exit_tree(self) -> None:
        if browser := page():
            browser.leave()

    def _on_news(self, news: str) -> None:
        """A hidden tab gets no more frames, so whatever must be saved is saved within this call."""
        if news in NOTIFICATIONS:
            self.get_tree().root.propagate_notification(NOTIFICATIONS[news])
        else:
            profile().change(fullscreen=news == "fullscreen")
