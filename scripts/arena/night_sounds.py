"""The night as it is heard: a view of the run, like those that draw it."""

from godot import Node, export, exposed

from rules.arena import timeline
from rules.arena.events import Event, Phase
from rules.arena.state import RunState
from scripts.arena.cues import TICKING_FROM, cues
from scripts.services.audio.audio import SILENCE, audio

SLURP_EVERY = 3  # Ticks. Drops that land together are heard one after another...
MOST_SLURPS_OWED = 16  # ...but a horde's worth must not go on being drunk for seconds.
SLURP_PITCHES = (0.9, 1.25)  # From an empty meter to a full one.

_ENDINGS = {Phase.KILLED: "title", Phase.BURNED: "title", Phase.WON: SILENCE}


@exposed
class NightSounds(Node):
    music = export(str, default="night")  # For a room that has none of its own.

    def _ready(self) -> None:
        self._heard: set[str] = set()
        self._looping: set[str] = set()
        self._slurps_owed = 0
        self._playing = ""
        self._phase: Phase | None = None

    def _exit_tree(self) -> None:
        for key in self._looping:
            audio().loop(key, False)

    def on_event(self, event: Event) -> None:
        for key in self._cues(event):
            if key == "slurp":
                self._slurps_owed = min(self._slurps_owed + 1, MOST_SLURPS_OWED)
            elif key not in self._heard:  # A horde can die by the hundred in one tick.
                self._heard.add(key)
                audio().play(key)

    def show_run(self, run: RunState) -> None:
        self._heard.clear()
        if run.phase is not self._phase:
            if self._phase is Phase.RISE:
                audio().play("poof")  # He lands, and is a man again.
            self._phase = run.phase
            self._playing = ""
            if run.phase in _ENDINGS:
                audio().music(_ENDINGS[run.phase])
        if run.in_control and (music := self._music_for(run)) != self._playing:
            self._playing = music
            audio().music(music)
        self._loop("bat_loop", _is_flying(run))
        self._loop("heartbeat", run.clock_runs and run.seconds_left <= TICKING_FROM)
        if self._slurps_owed and run.ticks % SLURP_EVERY == 0:
            self._slurps_owed -= 1
            low, high = SLURP_PITCHES
            audio().play("slurp", pitch=low + (high - low) * min(run.blood / run.quota, 1))

    def _cues(self, event: Event) -> tuple[str, ...]:
        return cues(event)

    def _music_for(self, run: RunState) -> str:
        return run.room.music or self.music

    def _loop(self, key: str, on: bool) -> None:
        """Stops only a loop that this view started: the cold open has a bat of its own."""
        if on:
            self._looping.add(key)
            audio().loop(key, True)
        elif key in self._looping:
            self._looping.remove(key)
            audio().loop(key, False)


def _is_flying(run: RunState) -> bool:
    if run.phase is Phase.RISE:
        return run.phase_ticks >= timeline.LID_OPENING
    return run.phase is Phase.SLEEP and run.phase_ticks < timeline.HOME_FLIGHT
