"""A horde's events come by the hundred. The views' sparks and sounds stand for them with a few."""

from collections.abc import Sequence
from dataclasses import replace

from rules.arena.events import BloodDrawn, BloodDrunk, EnemyHit, EnemyKilled, Event
from rules.core import ticks

SPELL = ticks(ms=200)
SHOWN_IN_A_SPELL: dict[type[Event], int] = {
    EnemyHit: 3,
    EnemyKilled: 3,
    BloodDrunk: 3,
    BloodDrawn: 0,
}
SPLATTER_EVERY = 60  # Kills in one streak. Classic's three would keep the screen red all night.


class Thinning:
    def __init__(self) -> None:
        self._spell = -1
        self._left: dict[type[Event], int] = {}

    def kept(self, events: Sequence[Event], now: int) -> list[Event]:
        """Whatever happens to a boss is always kept."""
        if now // SPELL != self._spell:
            self._spell, self._left = now // SPELL, dict(SHOWN_IN_A_SPELL)
        kept, left = [], self._left
        for event in events:
            kind = type(event)
            if kind in left and not getattr(event, "boss", False):
                if not left[kind]:
                    continue
                left[kind] -= 1
                if isinstance(event, EnemyKilled):
                    event = replace(event, streak=1 if event.streak % SPLATTER_EVERY else 5)
            kept.append(event)
        return kept
