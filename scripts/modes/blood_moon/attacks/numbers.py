"""Damage numbers, for a player who has switched them on. Each digit is one stamp."""

from collections.abc import Sequence
from operator import itemgetter

from godot import exposed

from rules.arena.events import EnemyHit, Event
from rules.modes.blood_moon.events import Harmed
from scripts.modes.blood_moon.attacks.stamps import Stamps

MOST_A_TICK = 4  # The largest. All of a horde's would hide it.
ABOVE = 30  # Pixels over a hunter's middle.
LARGE = 100  # Damage from which a number is drawn larger.
ADVANCE = 1.3  # From one digit to the next, in sizes.
PATCH = 60, 34  # Each patch of floor this large shows one number at a time...
PATCH_TICKS = 16  # ...for this long, so that none is written over another.


@exposed
class DamageNumbers(Stamps):
    def _ready(self) -> None:
        super()._ready()
        self._taken: dict[tuple[int, int], int] = {}  # The tick of each patch's last number.

    def show_hits(self, events: Sequence[Event], now: int) -> None:
        """Given all of a tick's events, before they are thinned out for the other views."""
        hits: list[tuple[float, float, int]] = []
        for event in events:
            if isinstance(event, Harmed):
                hits += event.hits
            elif isinstance(event, EnemyHit):
                hits.append((event.x, event.y, event.damage))
        across, down, left_to_show = *PATCH, MOST_A_TICK
        for x, y, damage in sorted(hits, key=itemgetter(2), reverse=True):
            patch = column, row = round(x / across), round(y / down)
            if not (damage and left_to_show):
                return
            if 0 <= now - self._taken.get(patch, -PATCH_TICKS) < PATCH_TICKS:
                continue
            self._taken[patch], left_to_show = now, left_to_show - 1
            digits, size = str(damage), self.size * (1.3 if damage >= LARGE else 1.0)
            # Half way to the middle of its patch, which keeps it clear of the next one's.
            x, y = (x + column * across) / 2, (y + row * down) / 2
            left = x - (len(digits) - 1) * size * ADVANCE / 2
            for place, digit in enumerate(digits):
                self.place(left + place * size * ADVANCE, y - ABOVE, size, now, int(digit))
