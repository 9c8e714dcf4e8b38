"""The Ultimate as a show in three beats: the roar, the swarm and the bolts."""

import math
from collections.abc import Sequence

from godot import AnimationPlayer, Node2D, Vector2, exposed

from rules.arena.room import Room
from rules.core.vectors import Point
from scripts.arena.effects.swarm import Swarm
from scripts.services.dice import dice
from scripts.services.effect import Effect
from scripts.services.pool import Pool
from scripts.services.profile import profile

CHAIN_DELAY = 0.1  # Seconds after the bolts.
CHAIN_HOP = 0.03
SKY = -140  # Above the top of the tallest screen.
LEAN = 230  # Bolts fan in toward the Count, so that a tight crowd is not one white column.
FEET = Vector2(0, 34)


def chain(start: Point, victims: Sequence[Point]) -> list[Point]:
    """`start`, then every victim, each the nearest to the one before."""
    left, route = list(victims), [start]
    while left:
        route.append(min(left, key=lambda victim: math.dist(victim, route[-1])))
        left.remove(route[-1])
    return route


@exposed
class UltimateShow(Node2D):
    def _ready(self) -> None:
        self._animations: AnimationPlayer = self.get_node("AnimationPlayer")
        self._roar: Effect = self.get_node("Roar")
        self._swarm: Swarm = self.get_node("Swarm")
        self._shockwaves: Pool = self.get_node("Shockwaves")
        self._bolts: Pool = self.get_node("Bolts")
        self._links: Pool = self.get_node("Links")
        self._scorches: Pool = self.get_node("Scorches")
        self._route: list[Point] = []
        self._next_hop = 0.0

    def darken(self, age: float = 0.0) -> None:
        """Sink the room, but not the figures, into gloom that began `age` seconds ago."""
        self._animations.play("gloom")
        self._animations.seek(age, True)

    def roar(self, at: Vector2) -> None:
        self.darken()
        self._roar.play(at)

    def release_bats(self, room: Room, at: Vector2, roaming: float, age: float = 0.0) -> None:
        self._swarm.release(room, at, roaming, age)
        if not age:
            self._shockwaves.play(at + FEET, 0.0, 7.0)

    def strike(self, caster: Point, victims: Sequence[Point]) -> None:
        # In a horde, bolts fall on an even sample: more would only be a white screen.
        shown = victims[:: math.ceil(len(victims) / self._bolts.limit) or 1]
        self._bolts.modulate.a = self._links.modulate.a = 0.45 + 0.55 * profile().settings.flashes
        for x, y in shown:
            ground = Vector2(x, y) + FEET
            lean = LEAN * math.tanh((x - caster[0]) / 160) + dice.uniform(-60, 60)
            self._bolts.take().leap(Vector2(x + lean, SKY), ground)
            self._scorches.play(ground)
        self._route = chain(caster, shown)
        self._next_hop = CHAIN_DELAY
        self.set_process(True)

    def _process(self, delta: float) -> None:
        self._next_hop -= delta
        while len(self._route) > 1 and self._next_hop <= 0:
            self._next_hop += CHAIN_HOP
            self._links.take().leap(Vector2(*self._route.pop(0)), Vector2(*self._route[0]))
        self.set_process(len(self._route) > 1)
