"""One piece of music. Each child plays a stem, so there can never be a second copy."""

from godot import AudioServer, AudioStreamPlayer, Node, export, exposed, move_toward

from scripts.services.audio.library import library
from scripts.services.audio.sounds import files_of

CROSSFADE = 0.3  # Seconds.
STEM_FADE = 0.06  # Seconds: quick enough to land on the beat, slow enough not to click.


@exposed
class Track(Node):
    key = export(str, default="")

    def _ready(self) -> None:
        self._players: dict[str, AudioStreamPlayer] = dict(
            zip(files_of(self.key), self.get_children(), strict=True)
        )
        self._stem_gains = dict.fromkeys(self._players, 1.0)
        self._silenced: set[str] = set()
        self._wanted = self._running = False
        self._fade = 0.0
        self._level = 0.0
        self.set_process(False)

    def want(self, wanted: bool) -> None:
        """Fade in or out. A track wanted again before it has faded away carries on."""
        if wanted and not self._running and library.has_arrived(self.key):
            self._start()
        self._wanted = wanted
        self.set_process(self._running)

    def set_level(self, level: float) -> None:
        self._level = level
        self._apply()

    def silence_stems(self, stems: set[str]) -> None:
        self._silenced = stems
        self.set_process(self._running)

    def seconds_in(self) -> float | None:
        """How far into the loop the mixer is, or None when the track is not playing."""
        player = next(iter(self._players.values()))
        if not player.playing:
            return None
        return player.get_playback_position() + AudioServer.get_time_since_last_mix()

    def stop(self) -> None:
        self._wanted = self._running = False
        self._fade = 0.0
        for player in self._players.values():
            player.stop()
            player.stream = None

    def _process(self, delta: float) -> None:
        before = (self._fade, *self._stem_gains.values())
        self._fade = move_toward(self._fade, float(self._wanted), delta / CROSSFADE)
        for stem, gain in self._stem_gains.items():
            target = float(stem not in self._silenced)
            self._stem_gains[stem] = move_toward(gain, target, delta / STEM_FADE)
        self._apply()
        if not self._wanted and self._fade == 0:
            self.stop()
        if delta > 0 and before == (self._fade, *self._stem_gains.values()):
            self.set_process(False)

    def _start(self) -> None:
        self._running = True
        for stem, player in self._players.items():
            if stream := library.read(self.key, stem):
                player.stream = stream
            self._stem_gains[stem] = float(stem not in self._silenced)
        self._apply()
        AudioServer.lock()  # Stems must begin in the same block of the mix to stay together.
        try:
            for player in self._players.values():
                player.play()
        finally:
            AudioServer.unlock()

    def _apply(self) -> None:
        for stem, player in self._players.items():
            # The roots keep the power steady while one thing fades into another.
            player.volume_linear = self._level * (self._fade * self._stem_gains[stem]) ** 0.5
