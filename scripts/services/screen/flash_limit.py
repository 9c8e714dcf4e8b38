"""Keeps the screen to three large flashes in any one second, for photosensitive players."""

from collections import deque

LARGE = 0.1  # Opacity from which a flash counts: a tenth of full brightness, as in WCAG.
PER_SECOND = 3


class FlashLimit:
    def __init__(self) -> None:
        self._shown: deque[float] = deque(maxlen=PER_SECOND)

    def admits(self, now: float, strength: float) -> bool:
        """Whether a flash may show at `now`, in seconds. One that may is counted."""
        if strength < LARGE or (self._shown and self._shown[-1] == now):
            return True  # Two flashes in one frame are seen as one.
        if len(self._shown) == PER_SECOND and now - self._shown[0] <= 1.0:
            return False
        self._shown.append(now)
        return True
