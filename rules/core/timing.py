"""Game time, which is counted in whole ticks."""

from math import floor

TICKS_PER_SECOND = 60


def round_half_up(value: float) -> int:
    """Round as a player would: Python's own `round` sends 2.5 to 2."""
    return floor(value + 0.5)


def ticks(*, ms: int) -> int:
    """The nearest whole number of ticks."""
    return (ms * TICKS_PER_SECOND + 500) // 1000
