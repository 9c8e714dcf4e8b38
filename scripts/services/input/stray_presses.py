"""Tells a press that was meant for the last screen from one meant for this. Needs no engine."""

from dataclasses import dataclass, replace
from math import dist, inf

# All in seconds.
UNSEEN = 0.3  # Nobody reads a new screen and answers it sooner than this.
DOUBLE = 0.55  # From letting go to pressing again. Systems allow a double click 0.5 in all.
MASHING = 0.35  # Presses closer than this are a rhythm, not a decision.
SAME_SPOT = 40  # Pixels. A finger lands this far from its last tap without meaning to.


@dataclass(frozen=True, slots=True)
class Press:
    name: str  # Of the key or button. A click and a touch are both "pointer".
    time: float
    point: tuple[float, float] = (0, 0)

    def repeats(self, other: "Press") -> bool:
        return self.name == other.name and dist(self.point, other.point) <= SAME_SPOT


class StrayPresses:
    """After a change of screen, presses are strays until one is clearly meant for the new screen.

    A press is a stray if it comes before the screen can have been seen, if it is the second half
    of a double click, or if it goes on with mashing that began before the screen was seen.
    """

    def __init__(self) -> None:
        self._changed_at: float | None = None  # None once the present screen has had a press.
        self._last = Press("", -inf)
        self._may_double = False  # Whether the last press acted, and the focus has stayed since.
        self._mashing = 0.0  # The longest gap that goes on with the present rhythm.

    def note_change(self, now: float) -> None:
        self._changed_at = now

    def note_navigation(self) -> None:
        self._may_double = False

    def note_release(self, release: Press) -> None:
        """A button acts when it is let go, so that is when a second press starts to be late."""
        if release.repeats(self._last):
            self._last = replace(self._last, time=release.time)

    def note_press(self, press: Press, in_fight: bool) -> None:
        stray = self.is_stray(press, in_fight)
        if stray:
            self._mashing = max(self._mashing, MASHING)
        else:
            self._changed_at = None
            self._mashing = DOUBLE if in_fight else 0.0  # A fight's rhythm may be a slow one.
        self._last, self._may_double = press, not stray

    def is_stray(self, press: Press, in_fight: bool) -> bool:
        if self._changed_at is None:
            return False
        gap = press.time - self._last.time
        doubles = self._may_double and gap <= DOUBLE and press.repeats(self._last)
        if in_fight:  # A dash straight after Resume may save his life.
            return doubles and press.name == "pointer"
        return doubles or gap < self._mashing or press.time - self._changed_at < UNSEEN

    def is_wary(self, now: float) -> bool:
        if self._changed_at is None:
            return False
        return now - self._changed_at < UNSEEN or now - self._last.time <= DOUBLE
