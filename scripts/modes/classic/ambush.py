"""The sixteen who surround the Count in the cold open. They are puppets: no rule moves them."""

import math
from dataclasses import dataclass

from rules.arena.entities import Action, Enemy
from rules.arena.room import Box
from rules.arena.state import RunState
from rules.core.vectors import Point, clamp, toward, unit

# Clockwise from due right.
LINEUP = (
    ("priest", "stake"), ("pilgrim_captain", "pitchfork"),
    ("garlic_captain", ""), ("huntress_captain", ""),
    ("pilgrim", "spike"), ("huntress", "torch"), ("pilgrim", "spike"), ("huntress", "pitchfork"),
    ("pilgrim", "torch"), ("farmer", ""), ("farmer", ""), ("pilgrim", "pitchfork"),
    ("huntress", "pitchfork"), ("huntress", "spike"), ("pilgrim", "torch"), ("farmer", ""),
)  # fmt: skip
OPEN_RADIUS = 220
MARCH_SPEED = 220
OUTSIDE = (-60, 1340, 780)  # Where they set out: left x, right x and bottom y.
INDOORS = 20  # They are out of the doorway this far inside the floor.
SHADE_DEPTH = 150  # They come out of the dark over this many pixels.


@dataclass(frozen=True, slots=True)
class Ambusher:
    enemy: Enemy
    angle: float
    start: Point
    floor: Box

    def move(self, marched: float, turn: float, radius: float) -> None:
        """Stand as after `marched` seconds, in a ring that has turned and closed so far."""
        enemy = self.enemy
        place = _place(self.floor, enemy, self.angle + turn, radius)
        x, y = toward(*self.start, *place, MARCH_SPEED * marched)
        enemy.keep(Action.STANDING if (x, y) == (enemy.x, enemy.y) else Action.WALKING)
        enemy.x, enemy.y = x, y
        middle_x, middle_y = self.floor.centre
        enemy.aim_x, enemy.aim_y = unit(middle_x - x, middle_y - y)
        enemy.brightness = clamp(math.dist(self.start, (x, y)) / SHADE_DEPTH - 0.3, 0, 1)
        enemy.opacity = clamp(4 * marched, 0, 1)  # A wide screen shows where they start.
        enemy.door = None if (x, y) == place or self.floor.grown(-INDOORS).holds(x, y) else 0


def muster(run: RunState) -> list[Ambusher]:
    ambush, floor = [], run.room.floor
    for index, (key, weapon) in enumerate(LINEUP):
        breed = run.content.breeds[key]
        enemy = Enemy(index, breed, run.content.weapons.get(weapon), 0, 0, breed.hp, breed.hp)
        angle = math.tau * index / len(LINEUP)
        x, y = _place(floor, enemy, angle, OPEN_RADIUS)
        left, right, bottom = OUTSIDE
        side = right if x > floor.centre[0] else left
        start = (x, bottom) if math.sin(angle) > 0.8 else (side, y)
        ambush.append(Ambusher(enemy, angle, start, floor))
    return ambush


def _place(floor: Box, enemy: Enemy, angle: float, radius: float) -> Point:
    x, y = floor.centre
    x, y = x + radius * math.cos(angle), y + radius * math.sin(angle)
    return floor.confine(x, y, enemy.breed.radius, enemy.breed.drop)
