"""A fixed pool of players for effects, which can be frozen and discarded together.

A voice is free again when its recording's length has passed on the pool's own clock. Nothing waits
for the mixer to report an end, so a muted or absent sound device changes nothing.
"""

import math
import random
from dataclasses import dataclass

from godot import AudioStreamPlayer, Engine, Node, export_range, exposed

from scripts.services.audio.balance import clamped, level_of
from scripts.services.audio.library import library
from scripts.services.audio.sounds import SOUNDS, files_of

MOST_WAITING = 2  # A lid opened and shut. Any more would be heard long after it was seen.


@dataclass(slots=True)
class _Voice:
    player: AudioStreamPlayer
    key: str = ""
    gain: float = 1.0
    ends: float = 0


@exposed
class Voices(Node):
    count = export_range(1, 32, default=8, or_greater=True)

    def _ready(self) -> None:
        self._voices: list[_Voice] = []
        self._dice = random.Random()  # Never the rules' dice.
        self._started: dict[str, int] = {}
        self._waiting: list[tuple[str, float, float, str | None]] = []
        self._frozen_at: int | None = None
        self._frozen_for = 0
        self._ticks_per_second = Engine.get_physics_ticks_per_second()
        for _ in range(self.count):
            player = AudioStreamPlayer()
            player.bus = "SFX"
            self.add_child(player)
            self._voices.append(_Voice(player))
        self.set_physics_process(False)

    def _physics_process(self, _delta: float) -> None:
        if not self._waiting:
            self.set_physics_process(False)
        elif self._frozen_at is None and not self._turn_is_taken():
            self._start(*self._waiting.pop(0))

    def play(
        self, key: str, level: float = 1.0, pitch: float = 1.0, file: str | None = None
    ) -> None:
        sound = SOUNDS[key]
        if self._frozen_at is not None:
            return
        if sound.takes_turns and (self._waiting or self._turn_is_taken()):
            self._waiting = [*self._waiting, (key, level, pitch, file)][-MOST_WAITING:]
            self.set_physics_process(True)
        elif self._now() - self._started.get(key, -sound.gap) >= sound.gap:
            self._start(key, level, pitch, file)

    def sounding(self) -> list[str]:
        """The key of every voice in use, frozen or not."""
        now = self._now()
        return [voice.key for voice in self._voices if voice.ends > now]

    def began_this_tick(self, key: str) -> bool:
        return self._started.get(key) == self._now()

    def stop(self, key: str) -> None:
        for voice in self._voices:
            if voice.key == key:
                self._release(voice)
        self._started.pop(key, None)

    def discard(self) -> None:
        self._waiting.clear()
        self._started.clear()
        for voice in self._voices:
            if voice.key:
                self._release(voice)

    def freeze(self, frozen: bool) -> None:
        if frozen == (self._frozen_at is not None):
            return
        if self._frozen_at is None:
            self._frozen_at = self._now()
        else:
            self._frozen_for = Engine.get_physics_frames() - self._frozen_at
            self._frozen_at = None
        for voice in self._voices:
            voice.player.stream_paused = frozen

    def apply_levels(self) -> None:
        for voice in self._voices:
            if voice.key:
                self._apply_level(voice)

    def _now(self) -> int:
        if self._frozen_at is not None:
            return self._frozen_at
        return Engine.get_physics_frames() - self._frozen_for

    def _turn_is_taken(self) -> bool:
        return any(SOUNDS[key].takes_turns for key in self.sounding())

    def _start(self, key: str, level: float, pitch: float, file: str | None) -> None:
        sound, now, roll = SOUNDS[key], self._now(), self._dice.uniform
        self._started[key] = now
        stream = library.stream(key, file or self._dice.choice(files_of(key)))
        if stream is None:
            return
        pitch = max(pitch, 0.01) * 2 ** (roll(-sound.cents, sound.cents) / 1200)
        ticks = stream.get_length() / pitch * self._ticks_per_second
        voice = self._voice_for(key, now)
        voice.key, voice.gain = key, level * (1 + roll(-sound.spread, sound.spread))
        voice.ends = math.inf if sound.loops else now + ticks
        self._apply_level(voice)
        voice.player.stream = stream
        voice.player.pitch_scale = pitch
        voice.player.play()

    def _voice_for(self, key: str, now: int) -> _Voice:
        """A free voice, or else the one with least left to say: of this key, once at its cap."""
        same = [voice for voice in self._voices if voice.key == key and voice.ends > now]
        choices = same if len(same) >= SOUNDS[key].voices else self._voices
        return min(choices, key=lambda voice: voice.ends)

    def _apply_level(self, voice: _Voice) -> None:
        voice.player.volume_linear = clamped(level_of(voice.key) * voice.gain)

    @staticmethod
    def _release(voice: _Voice) -> None:
        voice.player.stop()
        voice.key, voice.ends = "", 0
