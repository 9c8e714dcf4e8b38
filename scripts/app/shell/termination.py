"""Turns a request to stop (Ctrl+C, a closed terminal, logging out) into an ordinary quit."""

import signal
import sys
from contextlib import suppress
from types import FrameType

from godot import Node, exposed

REQUESTS = ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK")  # Each system has three of them.
GRACE_SECONDS = 10


@exposed
class Termination(Node):
    """The engine leaves these signals at their default, which would skip the save on quitting."""

    def _enter_tree(self) -> None:
        self._taken: list[int] = []
        numbers = [getattr(signal, name) for name in REQUESTS if hasattr(signal, name)]
        with suppress(ValueError):  # Only the thread that started Python may set a handler.
            for number in numbers:
                if signal.getsignal(number) != signal.SIG_IGN:  # As under nohup.
                    signal.signal(number, self._on_request)
                    self._taken.append(number)

    def _exit_tree(self) -> None:
        self._restore_defaults()

    def _on_request(self, number: int, _frame: FrameType | None) -> None:
        """Runs between any two lines of any script, so it only asks, and the frame finishes."""
        self._restore_defaults()  # A second request stops the game at once...
        if sys.platform != "win32":
            signal.alarm(GRACE_SECONDS)  # ...and so does this, should the frame never end.
        self.get_tree().quit(128 + number)

    def _restore_defaults(self) -> None:
        while self._taken:
            signal.signal(self._taken.pop(), signal.SIG_DFL)
