"""Keeps one instance of a scene for each of a changing set of things."""

from collections.abc import Hashable, Mapping
from typing import Any

from godot import Node2D, PackedScene, export, exposed


@exposed
class Roster(Node2D):
    """The scene's root has `show_item(item, run)`, which is called on every tick."""

    scene = export(PackedScene)

    def __init__(self) -> None:
        self.views: dict[Hashable, Any] = {}

    def show_items(self, items: Mapping[Any, object], run: object) -> None:
        views = self.views
        for key, item in items.items():
            if (view := views.get(key)) is not None:
                view.show_item(item, run)
                continue
            view = views[key] = self.scene.instantiate()
            self.add_child(view)
            view.show_item(item, run)
            view.reset_physics_interpolation()
        if len(views) > len(items):
            for gone in views.keys() - items.keys():
                views.pop(gone).queue_free()
