"""Where the sun and moon stand at a given hour. Needs no engine.

An hour runs from 0 at dusk through 1 at sunrise to 2 at the next dusk.
"""

from math import cos, pi, sin, tau

from rules.arena import timeline
from rules.arena.events import Phase
from rules.arena.state import RunState
from rules.core.vectors import Point, clamp
from rules.modes.classic.nights import LUNAR_MONTH

SUNRISE = 1.0
DUSK = 2.0
FIRST_SUN = 0.88  # The sun shows a little before it kills, as a warning.
SINKING = 0.08  # The share of the arc, at each end, over which a body drops behind the sill...
FADING = 0.025  # ...and the smaller share over which it fades, already out of sight.
FATAL_MORNING = 0.12  # How far the sun climbs while the Count burns.


def hour_of(run: RunState) -> float:
    """The night's progress, run on through sunrise and a day while the Count sleeps."""
    if run.phase is Phase.BURNED:
        return SUNRISE + FATAL_MORNING * min(1.0, run.phase_ticks / timeline.BURNED)
    if run.phase is not Phase.SLEEP:
        return run.progress
    asleep = max(0, run.phase_ticks - timeline.HOME_FLIGHT)
    if asleep < timeline.SUNRISE:
        return run.progress + (SUNRISE - run.progress) * asleep / timeline.SUNRISE
    return SUNRISE + min(1.0, (asleep - timeline.SUNRISE) / timeline.DAY)


def moon_travel(hour: float) -> float:
    """How far along the arc the moon is. By day it waits, unseen, at the start."""
    return hour if hour <= SUNRISE else 0.0


def sun_travel(hour: float) -> float:
    return max(0.0, (hour - FIRST_SUN) / (DUSK - FIRST_SUN))


def place(travel: float) -> Point:
    """The point on the one arc that crosses the windows, from the origin of the sky."""
    sunk = max(0.0, 1 - min(travel, 1 - travel) / SINKING)
    return 210 + 860 * travel, 178 - 90 * sin(pi * travel) + 46 * sunk


def opacity(travel: float) -> float:
    return clamp(min(travel, 1 - travel) / FADING, 0, 1)


def moon_phase(night: int) -> tuple[float, bool]:
    """The lit share of the disc, and whether it is on the left. Night 1 is full."""
    age = (night - 1) % LUNAR_MONTH
    return (1 + cos(tau * age / LUNAR_MONTH)) / 2, age <= LUNAR_MONTH // 2
