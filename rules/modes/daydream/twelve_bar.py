"""Twelve Bar: each card the Wanderer plays is one bar of a chorus, and some bars are free."""

from rules.core.frozen import Frozen

BARS = 12
PHRASE = 4  # Bars, or cards in a turn.
FIRST_BAR = 1
TURNAROUND = (11, 12)
CHORDS = ("I", "I", "I", "I", "IV", "IV", "I", "I", "V", "IV", "I", "V")


class Chorus(Frozen):
    """The rule's two numbers. Only the study of the rule plays with others."""

    free: frozenset[int] = frozenset({4, 8, 11, 12})
    carries: bool = True  # The count runs on from one fight to the next.


TWELVE_BAR = Chorus()


def before(bar: int) -> int:
    return (bar - 2) % BARS + 1


def after(bar: int) -> int:
    return bar % BARS + 1
