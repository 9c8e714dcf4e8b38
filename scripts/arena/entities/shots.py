"""Keeps one view for each shot in the air."""

from collections.abc import Iterable, Sequence

from godot import Node2D, PackedScene, Vector2, exposed

from rules.arena.breeds import Breed
from rules.arena.entities import Shot
from scripts.arena.entities.shot import ShotView
from scripts.services.art import MISSILE


@exposed
class Shots(Node2D):
    def __init__(self) -> None:
        self._scenes: dict[str, PackedScene] = {}
        self.views: dict[int, ShotView] = {}  # By the shot's id.
        self._hands: dict[int, Vector2] = {}
        self.splash = 0.0  # The radius that a bulb hurts.

    def preload(self, breeds: Iterable[Breed]) -> None:
        missiles = {breed.volley.missile for breed in breeds if breed.volley}
        self._scenes = {missile: MISSILE.load(missile) for missile in missiles}

    def launch(self, shot_id: int, hand: Vector2) -> None:
        """Have a shot that was thrown on this tick start from `hand`."""
        self._hands[shot_id] = hand

    def show_shots(self, shots: Sequence[Shot]) -> None:
        views = self.views
        for shot in shots:
            if shot.id in views:
                views[shot.id].show_shot(shot)
            else:
                views[shot.id] = self._make(shot)
        self._hands.clear()
        if views:
            for gone in views.keys() - {shot.id for shot in shots}:
                views.pop(gone).queue_free()

    def _make(self, shot: Shot) -> ShotView:
        view: ShotView = self._scenes[shot.missile].instantiate()
        view.position = at = Vector2(shot.x, shot.y)
        self.add_child(view)
        view.splash = self.splash
        view.hand = self._hands.get(shot.id, at) - at
        view.show_shot(shot)
        view.reset_physics_interpolation()
        return view
