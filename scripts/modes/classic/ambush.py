"""The sixteen who surround the Count in the cold open. They are puppets: no rule moves them."""

import math

from rules.arena.entities import Action, Enemy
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


class Ambusher:
    def __init__(self, run: RunState, index: int) -> None:
        key, weapon = LINEUP[index]
        breed, self.floor = run.content.breeds[key], run.room.floor
        self.enemy = Enemy(index, breed, run.content.weapons.get(weapon), 0, 0, breed.hp, breed.hp)
        self.angle = math.tau * index / len(LINEUP)
        x, y = self._place(0.0, OPEN_RADIUS)
        left, right, bottom = OUTSIDE
        side = right if x > self.floor.centre[0] else left
        self.start: Point = (x, bottom) if math.sin(self.angle) > 0.8 else (side, y)

    def move(self, marched: float, turn: float, radius: float) -> None:
        """Stand as after `marched` seconds, in a ring that has turned and closed so far."""
        enemy = self.enemy
        place = self._place(turn, radius)
        x, y = toward(*self.start, *place, MARCH_SPEED * marched)
        enemy.keep(Action.STANDING if (x, y) == (enemy.x, enemy.y) else Action.WALKING)
        enemy.x, enemy.y = x, y
        middle_x, middle_y = self.floor.centre
        enemy.aim_x, enemy.aim_y = unit(middle_x - x, middle_y - y)
        enemy.brightness = clamp(math.dist(self.start, (x, y)) / SHADE_DEPTH - 0.3, 0, 1)
        enemy.opacity = clamp(4 * marched, 0, 1)  # A wide screen shows where they start.
        enemy.door = None if (x, y) == place or self.floor.grown(-INDOORS).holds(x, y) else 0

    def _place(self, turn: float, radius: float) -> Point:
        x, y = self.floor.centre
        x, y = x + radius * math.cos(self.angle + turn), y + radius * math.sin(self.angle + turn)
        return self.floor.confine(x, y, self.enemy.breed.radius, self.enemy.breed.drop)


def muster(run: RunState) -> list[Ambusher]:
    return [Ambusher(run, index) for index in range(len(LINEUP))]
