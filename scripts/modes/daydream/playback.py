"""Plays a move's events one after another. The rules have already finished with them."""

from collections import deque
from collections.abc import Callable, Iterable

from godot import Engine, Node, exposed, signal

from rules.modes.daydream.events import Event
from scripts.services.profile import profile

_INTERRUPTIONS = (Node.NOTIFICATION_PAUSED, Node.NOTIFICATION_DISABLED, Node.NOTIFICATION_EXIT_TREE)


@exposed
class Playback(Node):
    settled = signal()

    def _ready(self) -> None:
        self.instant = False  # With nobody watching, nothing is waited for.
        self.busy = False
        self._queue: deque[Event] = deque()
        self._wait = self._linger = 0.0
        self._show: Callable[[Event], float] = lambda _: 0.0

    def play(self, events: Iterable[Event], show: Callable[[Event], float], linger: float) -> None:
        """`show` returns the seconds that an event needs. `linger` more pass after the last."""
        self._queue.extend(events)
        self._show, self._wait, self._linger, self.busy = show, 0.0, linger, True
        self._process(0.0)

    def hurry(self) -> None:
        self._process(float("inf"))

    def _notification(self, what: int) -> None:
        if what in _INTERRUPTIONS:
            Engine.time_scale = 1.0

    def _process(self, delta: float) -> None:
        if not self.busy:
            return
        self._wait -= float("inf") if self.instant else delta
        while self._wait <= 0 and self._queue:
            self._wait += self._show(self._queue.popleft())
        # Every animation keeps up with the events. What is held up to be read is not hurried.
        Engine.time_scale = profile().settings.card_speed if self._wait > 0 else 1.0
        if self._wait + self._linger <= 0:
            self.busy = False
            self.settled.emit()
