"""The shapes of the rows of `spirits.toml` and `hazards.toml`. A row's key is also its look."""

from enum import StrEnum
from functools import cached_property

from rules.arena.units import Amount, Period, Pixels
from rules.core import TICKS_PER_SECOND, require
from rules.core.frozen import Row
from rules.core.tables import Angle, Duration, Words
from rules.core.vectors import Point, heading

BEAT = 6  # The crowd takes a stride, and spirits do their harm, once in this many ticks.


class Path(StrEnum):
    STILL = "still"
    STRAIGHT = "straight"
    RANK = "rank"  # Straight across the whole room, abreast of the others.
    BOOMERANG = "boomerang"  # It slows to a stop at half time, and then flies back to him.
    BOUNCE = "bounce"
    SEEK = "seek"  # It runs at hunters within `reach`.
    ORBIT = "orbit"  # Round him, at `reach`.
    SPIRAL = "spiral"  # The same, but it starts on him and ends at `reach`.
    RING = "ring"  # A band that grows from nothing to `radius`.


class SpiritKind(Row):
    """Something that he conjures, which lasts a while and harms all that it touches."""

    name: Words  # In the plural, as a sentence has it.
    path: Path
    radius: Pixels
    lasts: Period
    harms_every: Period = BEAT
    speed: Pixels = 0
    reach: Pixels = 0
    turn: Angle = 0  # Each second, round him.
    pull: Pixels = 0  # The speed at which those it touches are dragged to its middle.
    chill: Duration = 0  # How long they are slowed.

    def check(self) -> None:
        require(self.harms_every % BEAT == 0, "harms_every_ms", "it is not a whole number of beats")

    @cached_property
    def stride(self) -> float:
        """Pixels a tick along its heading, for one that flies in a line. Otherwise 0."""
        in_a_line = self.path in (Path.STRAIGHT, Path.RANK, Path.BOUNCE, Path.SEEK)
        return self.speed / TICKS_PER_SECOND if in_a_line else 0.0

    @cached_property
    def turn_a_tick(self) -> Point:
        return heading(self.turn / TICKS_PER_SECOND)


class HazardKind(Row):
    """A patch of floor that shows its warning, and then hurts him."""

    warning: Period
    radius: Pixels
    damage: Amount
    lingers: Duration = 0
    snare: Duration = 0  # It holds him for this long, and is spent by that.
