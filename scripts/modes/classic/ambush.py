"""The sixteen who surround the Count in the cold open. They are puppets: no rule moves them."""

import math
from dataclasses import dataclass

from rules.arena.figures import Action, Enemy
from rules.content.classic import CLASSIC
from rules.content.hall import HALL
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
SHADE_DEPTH = 150  # They come out of the dark over this many pixels.


@dataclass(frozen=True, slots=True)
class Ambusher:
    enemy: Enemy
    angle: float
    start: Point

    def move(self, marched: float, turn: float, radius: float) -> None:
        """Stand as after `marched` seconds, in a ring that has turned and closed so far."""
        enemy = self.enemy
        place = _place(enemy, self.angle + turn, radius)
        x, y = toward(*self.start, *place, MARCH_SPEED * marched)
        enemy.keep(Action.STANDING if (x, y) == (enemy.x, enemy.y) else Action.WALKING)
        enemy.x, enemy.y = x, y
        middle_x, middle_y = HALL.floor.centre
        enemy.aim_x, enemy.aim_y = unit(middle_x - x, middle_y - y)
        enemy.brightness = clamp(math.dist(self.start, (x, y)) / SHADE_DEPTH - 0.3, 0, 1)
        enemy.opacity = clamp(4 * marched, 0, 1)  # A wide screen shows where they start.
        enemy.door = None if (x, y) == place or (240 < x < 1160 and y < 600) else 0


def muster() -> list[Ambusher]:
    ambush = []
    for index, (key, weapon) in enumerate(LINEUP):
        breed = CLASSIC.breeds[key]
        enemy = Enemy(index, breed, CLASSIC.weapons.get(weapon), 0, 0, breed.hp, breed.hp)
        angle = math.tau * index / len(LINEUP)
        x, y = _place(enemy, angle, OPEN_RADIUS)
        left, right, bottom = OUTSIDE
        side = right if x > HALL.floor.centre[0] else left
        start = (x, bottom) if math.sin(angle) > 0.8 else (side, y)
        ambush.append(Ambusher(enemy, angle, start))
    return ambush


def _place(enemy: Enemy, angle: float, radius: float) -> Point:
    x, y = HALL.floor.centre
    x, y = x + radius * math.cos(angle), y + radius * math.sin(angle)
    return HALL.floor.confine(x, y, enemy.breed.radius, enemy.breed.drop)
