"""What the pad's two motors do for each event of a night."""

from godot import Engine, Input

from rules.arena import events
from rules.core import TICKS_PER_SECOND
from scripts.services.input.hints import PAD, hints
from scripts.services.profile import profile

Pulse = tuple[float, float, float]  # The buzzing motor, the heavy motor, and seconds.

BITE: Pulse = (0.35, 0.0, 0.06)  # It comes three times a second, so it stays light.
BOSS_BITE: Pulse = (0.45, 0.25, 0.08)
PULSES: dict[type[events.Event], Pulse] = {
    events.Dashed: (0.25, 0.0, 0.12),
    events.CountHurt: (0.4, 0.75, 0.2),
    events.WardSwept: (0.2, 0.45, 0.3),
    events.UltimateCast: (0.5, 0.2, 0.5),
    events.UltimateStruck: (1.0, 1.0, 0.45),
    events.CountDied: (0.6, 1.0, 0.7),
}


def pulse_for(event: events.Event) -> Pulse | None:
    if isinstance(event, events.EnemyHit):
        return BOSS_BITE if event.boss else BITE
    return PULSES.get(type(event))


class Rumble:
    def __init__(self) -> None:
        self._hints, self._profile = hints(), profile()
        self._force = 0.0  # Of the pulse now playing, which a weaker one must not cut short.
        self._ends = 0.0  # In the engine's ticks.

    def feel(self, event: events.Event) -> None:
        pad, level = self._hints.pad, self._profile.settings.rumble
        if self._hints.device != PAD or pad is None or not level:
            return
        if pulse := pulse_for(event):
            (buzz, heavy, seconds), now = pulse, Engine.get_physics_frames()
            if now >= self._ends or buzz + heavy > self._force:
                self._force, self._ends = buzz + heavy, now + seconds * TICKS_PER_SECOND
                Input.start_joy_vibration(pad, buzz * level, heavy * level, seconds)

    def stop(self) -> None:
        if Engine.get_physics_frames() < self._ends and self._hints.pad is not None:
            Input.stop_joy_vibration(self._hints.pad)
        self._ends = 0.0
