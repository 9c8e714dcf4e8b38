"""Who plays a run, whether it is recorded, and when it stops.

The game and the command line both step their run through a `Session`, so they stop on the same
tick and report the same digest.
"""

from collections.abc import Iterator

from rules.arena.events import Event
from rules.arena.hall import HallPlan
from rules.arena.run import Run
from rules.content.hall import HALL
from rules.core import IDLE, InputFrame
from rules.runs.bots import Bot, make_bot
from rules.runs.recording import Recording


class Session:
    def __init__(
        self, run: Run, *, bot: str | None = None, nights: int | None = None, record: bool = False
    ) -> None:
        self.run = run
        self.recording = Recording(run.snapshot()) if record else None
        self._nights = nights
        self._bot: Bot | None = make_bot(bot, run.mode) if bot else None
        self._playback: Iterator[InputFrame] | None = None
        self._playback_left = 0

    @classmethod
    def replaying(
        cls,
        recording: Recording,
        *,
        hall: HallPlan = HALL,
        nights: int | None = None,
        record: bool = False,
    ) -> "Session":
        session = cls(recording.new_run(hall), nights=nights, record=record)
        session._playback, session._playback_left = recording.frames(), recording.ticks
        return session

    @property
    def automatic(self) -> bool:
        """Whether a bot or a replay is playing, and not a person."""
        return self._bot is not None or self._playback is not None

    @property
    def finished(self) -> bool:
        """Time to quit: the nights are survived, the replay is spent, or a bot's run is over."""
        if self._nights is not None and self.run.nights_survived >= self._nights:
            return True
        if self._playback is not None and not self._playback_left:
            return True
        return self.automatic and self.run.over

    def step(self, frame: InputFrame = IDLE) -> list[Event]:
        """Play one tick, on the player's frame unless a bot or a replay supplies its own."""
        if self.finished or self.run.over:
            return []
        if self._playback is not None:
            frame = next(self._playback)
            self._playback_left -= 1
        elif self._bot is not None:
            frame = self._bot.frame(self.run)
        if self.recording is not None:
            self.recording.add(frame)
        return self.run.step(frame)

    def play_out(self) -> Run:
        """Step until there is nothing more to play."""
        while not (self.finished or self.run.over):
            self.step()
        return self.run
