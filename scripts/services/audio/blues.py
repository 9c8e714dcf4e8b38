"""Daydream's band. A card's phrase comes in on the beat, and the backing moves to its chord.

Left alone, the backing walks through the twelve bars by itself.
"""

import random
from collections.abc import Callable

from godot import Engine, Node, exposed

from scripts.services.audio import chorus
from scripts.services.audio.track import Track
from scripts.services.audio.voices import Voices

HOLD_BARS = 6  # The band stays on a card's chord this long, waiting for the next card.
LATE = 0.05  # Seconds. A card this soon after a beat is heard as on it.


@exposed
class Blues(Node):
    def _ready(self) -> None:
        self._dice = random.Random()
        self._last_take = ""
        self._due: Callable[[], None] | None = None
        self._due_in = 0.0
        self._band_bar = 1
        self._bars_to_hold = 0
        self._backing_bar = 0
        self.set_process(False)

    def supply(self, backing: Track, voices: Voices, may_play: Callable[[], bool]) -> None:
        self._backing, self._voices, self._may_play = backing, voices, may_play
        self._move_to(1)

    @property
    def chord(self) -> str:
        """The chord that the backing is on: "i", "iv" or "v"."""
        return chorus.CHORDS[self._band_bar - 1]

    def bar(self, bar: int) -> None:
        """The Wanderer has played this bar of the chorus, counted from 1."""
        take = self._choose(chorus.phrases(bar))

        def sound() -> None:
            self._move_to(bar)
            self._bars_to_hold = HOLD_BARS
            self._voices.play("harmonica", file=take)

        self._on_the_beat(sound)

    def stomp(self, hard_luck: float = 0.0) -> None:
        """Country has played a card, with this share of her health gone."""
        take = self._choose(chorus.answers(hard_luck))

        def sound() -> None:
            self._voices.play("stomp", level=0.75 + 0.25 * hard_luck)
            self._voices.play("guitar", file=take)

        self._on_the_beat(sound)

    def follow(self, backing: Track | None) -> None:
        """Keep time with this backing, or with none."""
        if backing:
            self._backing = backing
            self._bars_to_hold = self._backing_bar = 0
            self._move_to(1)
        self.discard()
        self.set_process(backing is not None)

    def discard(self) -> None:
        self._due = None

    def _process(self, delta: float) -> None:
        delta /= Engine.time_scale  # The band keeps its tempo when the animations are sped up.
        bars = chorus.BACKINGS[self._backing.key].bars
        backing_bar = int((self._backing.seconds_in() or 0) / chorus.BAR) % bars
        step = (backing_bar - self._backing_bar) % bars
        if 0 < step < bars - 1:  # The mixer's position can jitter one bar back.
            self._backing_bar = backing_bar
            if self._bars_to_hold:
                self._bars_to_hold -= 1
            else:
                self._move_to(self._band_bar % len(chorus.CHORDS) + 1)
        if self._due and self._may_play():
            self._due_in -= delta
            if self._due_in <= delta / 2:
                self._sound_what_is_due()

    def _sound_what_is_due(self) -> None:
        due, self._due = self._due, None
        if due:
            due()

    def _choose(self, takes: tuple[str, ...]) -> str:
        self._last_take = self._dice.choice([take for take in takes if take != self._last_take])
        return self._last_take

    def _on_the_beat(self, sound: Callable[[], None]) -> None:
        if not self._may_play():
            return
        self._sound_what_is_due()  # Two cards within one beat are both heard.
        seconds = self._backing.seconds_in() if self.is_processing() else None
        since_beat = (seconds or 0) % chorus.BEAT
        if since_beat <= LATE:
            sound()
        else:
            self._due, self._due_in = sound, chorus.BEAT - since_beat

    def _move_to(self, bar: int) -> None:
        self._band_bar = bar
        stems = chorus.BACKINGS[self._backing.key].stems
        self._backing.silence_stems(set(stems.values()) - {stems[self.chord]})
