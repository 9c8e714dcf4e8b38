"""Keeps one view for each shot in the air."""

from collections.abc import Sequence

from godot import Node2D, PackedScene, Vector2, exposed, load

from rules.arena.figures import Shot
from rules.arena.kinds import Missile
from scripts.arena.entities.shot import ShotView


@exposed
class Shots(Node2D):
    def __init__(self) -> None:
        super().__init__()
        self.scenes: dict[Missile, PackedScene] = {
            Missile.BULB: load("res://scenes/arena/entities/bulb.tscn"),
            Missile.CROSS: load("res://scenes/arena/entities/thrown_cross.tscn"),
        }
        self.views: dict[int, ShotView] = {}  # By the shot's id.
        self._hands: dict[int, Vector2] = {}

    def launch(self, shot_id: int, hand: Vector2) -> None:
        """Have a shot that was thrown on this tick start from `hand`."""
        self._hands[shot_id] = hand

    def show_shots(self, shots: Sequence[Shot]) -> None:
        views = self.views
        for shot in shots:
            if shot.id in views:
                views[shot.id].show_shot(shot)
            elif shot.missile in self.scenes:
                views[shot.id] = self._make(shot)
        self._hands.clear()
        if views:
            for gone in views.keys() - {shot.id for shot in shots}:
                views.pop(gone).queue_free()

    def _make(self, shot: Shot) -> ShotView:
        view: ShotView = self.scenes[shot.missile].instantiate()
        view.position = at = Vector2(shot.x, shot.y)
        self.add_child(view)
        view.hand = self._hands.get(shot.id, at) - at
        view.show_shot(shot)
        view.reset_physics_interpolation()
        return view
