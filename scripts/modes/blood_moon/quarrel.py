"""A crossbow bolt in flight."""

from math import atan2

from godot import Node2D, Vector2, exposed

from rules.arena.figures import Shot


@exposed
class QuarrelView(Node2D):
    def show_shot(self, shot: Shot) -> None:
        self.position = Vector2(shot.x, shot.y)
        self.rotation = atan2(shot.step_y, shot.step_x)
