"""The pillars and tombs that stand up from a room's floor, over the crowd."""

from godot import Node2D, Sprite2D, exposed

from rules.arena.entities import Count, Enemy
from rules.arena.state import RunState
from rules.core.vectors import clamp

SEEN_THROUGH = 0.5  # Its opacity while someone is behind it.
STEP = 0.25  # Of opacity, each time that it is shown the run.
BODY = 22  # Pixels beside a picture within which a figure overlaps it.


@exposed
class Obstacles(Node2D):
    """The vampire and the bosses are drawn over everything, so one that they are behind fades."""

    def _ready(self) -> None:
        self._covered: list[tuple[Sprite2D, float, float, float, float]] = []
        for each in self.get_children():
            box = each.transform * each.get_rect()
            sides = box.position.x - BODY, box.position.y - BODY, box.end.x + BODY, box.end.y
            self._covered.append((each, *sides))
        self._opacities = [1.0] * len(self._covered)

    def show_run(self, run: RunState) -> None:
        figures: tuple[Count | Enemy, ...] = (run.count, *run.enemies) if run.in_control else ()
        for index, (sprite, left, top, right, bottom) in enumerate(self._covered):
            behind = any(left < each.x < right and top < each.y < bottom - BODY for each in figures)
            was = self._opacities[index]
            opacity = clamp(was + (-STEP if behind else STEP), SEEN_THROUGH, 1.0)
            if opacity != was:
                self._opacities[index] = sprite.modulate.a = opacity
