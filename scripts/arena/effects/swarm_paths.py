"""Where each bat of the swarm is at any moment. Seconds and canvas pixels."""

import math
from random import Random

from rules.arena.room import Room
from rules.core.vectors import Point, clamp

HATCHING = 0.26  # The last bat bursts out this long after the first.
SPREADING = 0.45  # From its puff to its own loop.
SHRINKING = 0.22
WINDOW_HEIGHT = 88  # Above the top of the floor.


class BatPath:
    def __init__(
        self, room: Room, caster: Point, roaming: float, bat: int, bats: int, dice: Random
    ) -> None:
        self.floor = floor = room.floor
        # Where on its loop it starts. The golden angle spreads the bats evenly.
        self.angle = angle = bat * math.pi * (3 - math.sqrt(5))
        self.reach = 1.08 * math.sqrt((bat + 1) / bats)  # The loop's share of the floor.
        self.nest = (caster[0] + 120 * math.cos(angle), caster[1] + 80 * math.sin(angle))
        self.hatches = dice.uniform(0, HATCHING)
        self.speed = dice.uniform(4.0, 4.8) - 1.7 * self.reach  # Radians a second.
        self.leaves = roaming
        self.arrives = roaming + dice.uniform(0.55, 0.85)
        self.gone = self.arrives + SHRINKING
        self.window = (
            dice.choice(room.windows or floor.centre[:1]) + dice.uniform(-28, 28),
            floor.top - WINDOW_HEIGHT + dice.uniform(-20, 30),
        )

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
    return [BatPath(room, at, roaming, bat, bats, dice) for bat in range(bats)]


def _between(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share
