"""Who plays a run, whether it is recorded, and when it stops.

The game and the command line both step their run through a `Session`, so they stop on the same
tick and report the same digest.
"""

from collections import deque
from collections.abc import Callable
from dataclasses import replace
from typing import Any, Generic

from rules.core import IllegalInputError
from rules.core.formats import Json
from rules.runs.options import Options, RunSummary
from rules.runs.protocol import Mode, R
from rules.runs.recording import Recording
from rules.runs.registry import mode_of


class Session(Generic[R]):
    def __init__(
        self, run: R, *, bot: str | None = None, nights: int | None = None, record: bool = False
    ) -> None:
        self.run = run
        self.mode: Mode[R] = mode_of(run.mode)
        self.last_input: Any = None  # Whoever gave it.
        self.listener: Callable[[R, list[Any]], None] | None = None  # Told of each tick's events.
        self._fingerprint = self.mode.library.fingerprint(run.edition)
        self._recording = Recording(self.mode, self.snapshot()) if record else None
        self._nights = nights
        self._bot = self.mode.bot(bot) if bot else None
        self._replayed: Recording | None = None
        self._playback: deque[Any] = deque()  # The replay's inputs that are still to come.
        self._refusal = ""

    @staticmethod
    def replaying(
        recording: Recording, *, nights: int | None = None, record: bool = False
    ) -> "Session[Any]":
        session = Session(recording.new_run(), nights=nights, record=record)
        session._replayed, session._playback = recording, deque(recording.inputs)
        return session

    @property
    def options(self) -> Options:
        """What the run was started with, however it came here. Playing again starts from these."""
        return self.mode.options_of(self.run)

    @property
    def automatic(self) -> bool:
        """Whether a bot or a replay is playing, and not a person."""
        return self._bot is not None or self._replayed is not None

    @property
    def finished(self) -> bool:
        """Time to quit: the nights are survived, the replay is spent, or a bot's run is over."""
        if self._nights is not None and self.run.nights_survived >= self._nights:
            return True
        if self._replayed is not None and not self._playback:
            return True
        return self.automatic and self.run.over

    @property
    def recording(self) -> Recording | None:
        """The run so far, with its report. One that has reached its limit stays as it was then."""
        if self._recording is not None and not self._recording.full:
            self._recording.report = self.run.report()
        return self._recording

    @property
    def mismatch(self) -> str | None:
        """Once a replay has ended: one line, if it did not play as it was recorded."""
        if self._replayed is None or (self._playback and not self.run.over):
            return None
        return self._refusal or self._replayed.mismatch(self.run.report(), self.run.edition)

    def snapshot(self) -> Json:
        """The run's own, with the fingerprint of the content that it plays by."""
        return self.run.snapshot() | {"fingerprint": self._fingerprint}

    def summary(self) -> RunSummary:
        run, mode = self.run, self.mode
        build = {kind: held for kind, held in mode.build_of(run).items() if held}
        return replace(mode.summary(run), edition=run.edition, options=self.options, build=build)

    def step(self, given: Any = None) -> list[Any]:
        """Play one tick, on the player's input unless a bot or a replay supplies its own."""
        run, recording = self.run, self._recording
        if self.finished or run.over:
            return []
        if self._replayed is not None:
            given = self._playback.popleft()
        elif self._bot is not None:
            given = self._bot(run)
        elif given is None:
            given = self.mode.inputs.idle
        try:
            events = run.step(given)
        except IllegalInputError as error:
            if self._replayed is None:
                raise
            index = len(self._replayed.inputs) - len(self._playback) - 1
            self._refusal = f"it played differently: {self.mode.inputs.name}[{index}]: {error}"
            self._playback.clear()
            return []
        self.last_input = given
        if self.listener:
            self.listener(run, events)
        if recording is not None and not recording.full:
            recording.add(given)
            if recording.full:
                recording.report = run.report()
        return events

    def play_out(self) -> R:
        """Step until there is nothing more to play."""
        while not (self.finished or self.run.over):
            self.step()
        return self.run
