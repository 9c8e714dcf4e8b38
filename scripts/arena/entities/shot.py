"""A missile in flight. One that is lobbed also marks where it will land."""

import math

from godot import Node2D, Vector2, export, exposed

from rules.arena.entities import Shot
from rules.core import TICKS_PER_SECOND

LEAVING = 8  # Ticks in which it moves from the hand onto its true path.
SPLASH_TEXELS = 92  # The radius of a burst's mark in its texture.
FILL_RADIUS = 124  # Of the landing's fill, at its natural size.


@exposed
class ShotView(Node2D):
    turns_per_second = export(float, default=1.8)  # With 0 it points the way that it flies.

    def _ready(self) -> None:
        self._body: Node2D = self.get_node("Body")
        self._spin: Node2D = self.get_node("Body/Spin")
        self._landing: Node2D | None = self.get_node_or_null("Landing")
        self._fill: Node2D | None = self.get_node_or_null("Landing/Fill")
        self.splash = 0.0
        self.hand = Vector2.ZERO  # Where it was let go, from the start of its path.

    def show_shot(self, shot: Shot) -> None:
        at = Vector2(shot.x, shot.y)
        self.position = at
        self._body.position = self.hand * max(0.0, 1 - shot.age / LEAVING)
        turns = self.turns_per_second * shot.age / TICKS_PER_SECOND
        spin, heading = math.copysign(math.tau * turns, shot.step_x), (shot.step_y, shot.step_x)
        self._spin.rotation = spin if self.turns_per_second else math.atan2(*heading)
        if self._landing and self._fill:
            self._body.scale = Vector2.ONE * (1 + 0.5 * math.sin(math.pi * shot.progress))
            self._landing.position = Vector2(*shot.landing) - at
            self._landing.scale = Vector2.ONE * (self.splash / SPLASH_TEXELS)
            self._fill.scale = Vector2.ONE * (SPLASH_TEXELS / FILL_RADIUS * shot.progress)
