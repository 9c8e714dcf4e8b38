"""Damage numbers, for a player who has switched them on. Each digit is one stamp."""

from collections.abc import Sequence
from heapq import nlargest
from operator import itemgetter

from godot import exposed

from rules.arena.events import EnemyHit, Event
from rules.modes.blood_moon.events import Harmed
from scripts.modes.blood_moon.attacks.stamps import Stamps
from scripts.services.dice import dice

MOST_A_TICK = 4  # The largest. All of a horde's would hide it.
ABOVE = 30  # Pixels over a hunter's middle.
LARGE = 100  # Damage from which a number is drawn half as large again.
ADVANCE = 1.3  # From one digit to the next, in sizes.


@exposed
class DamageNumbers(Stamps):
    def show_hits(self, events: Sequence[Event], now: int) -> None:
        """Given all of a tick's events, before they are thinned out for the other views."""
        hits: list[tuple[float, float, int]] = []
        for event in events:
            if isinstance(event, Harmed):
                hits += event.hits
            elif isinstance(event, EnemyHit):
                hits.append((event.x, event.y, event.damage))
        for x, y, damage in nlargest(MOST_A_TICK, hits, key=itemgetter(2)):
            digits, size = str(damage), self.size * (1.5 if damage >= LARGE else 1.0)
            left = x + dice.uniform(-8, 8) - (len(digits) - 1) * size * ADVANCE / 2
            for place, digit in enumerate(digits if damage else ""):
                self.place(left + place * size * ADVANCE, y - ABOVE, size, now, int(digit))
