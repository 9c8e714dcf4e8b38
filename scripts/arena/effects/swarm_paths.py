"""Where each bat of the swarm is at any moment. Seconds and canvas pixels."""

import math
from dataclasses import dataclass
from random import Random

from rules.arena.room import Box, Room
from rules.core.vectors import Point, clamp

HATCHING = 0.26  # The last bat bursts out this long after the first.
SPREADING = 0.45  # From its puff to its own loop.
SHRINKING = 0.22
WINDOW_HEIGHT = 88  # Above the top of the floor.


@dataclass(frozen=True, slots=True)
class BatPath:
    floor: Box
    nest: Point
    hatches: float
    angle: float  # Where on its loop it starts.
    speed: float  # Radians a second.
    reach: float  # The loop's share of the floor.
    leaves: float
    arrives: float
    window: Point

    @property
    def gone(self) -> float:
        return self.arrives + SHRINKING

    def at(self, age: float) -> tuple[float, float, float]:
        """Its x, y and scale."""
        floor = self.floor
        angle = self.angle + self.speed * age
        reach = self.reach * (0.88 + 0.12 * math.sin(3 * angle + 7 * self.angle))
        middle_x, middle_y = floor.centre
        x = middle_x + (floor.right - middle_x) * reach * math.cos(angle)
        y = middle_y + (floor.bottom - middle_y) * reach * math.sin(angle)

        spread = 1 - (1 - clamp((age - self.hatches) / SPREADING, 0, 1)) ** 2
        x, y = _between(self.nest, (x, y), spread)
        homeward = clamp((age - self.leaves) / (self.arrives - self.leaves), 0, 1)
        x, y = _between((x, y), self.window, homeward * homeward * (3 - 2 * homeward))
        return x, y, 1 - clamp((age - self.arrives) / SHRINKING, 0, 0.99)


def plan_swarm(room: Room, bats: int, at: Point, roaming: float, dice: Random) -> list[BatPath]:
    """A whirlwind with loops of every size, so that no part of the floor is missed."""
    paths = []
    for bat in range(bats):
        angle = bat * math.pi * (3 - math.sqrt(5))  # The golden angle spreads them evenly.
        reach = 1.08 * math.sqrt((bat + 1) / bats)
        paths.append(
            BatPath(
                floor=room.floor,
                nest=(at[0] + 120 * math.cos(angle), at[1] + 80 * math.sin(angle)),
                hatches=dice.uniform(0, HATCHING),
                angle=angle,
                speed=dice.uniform(4.0, 4.8) - 1.7 * reach,
                reach=reach,
                leaves=roaming,
                arrives=roaming + dice.uniform(0.55, 0.85),
                window=(
                    dice.choice(room.windows or room.floor.centre[:1]) + dice.uniform(-28, 28),
                    room.floor.top - WINDOW_HEIGHT + dice.uniform(-20, 30),
                ),
            )
        )
    return paths


def _between(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share
