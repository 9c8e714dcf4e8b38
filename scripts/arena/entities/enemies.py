"""Keeps one view for each living enemy, and lets the corpses see themselves out."""

from collections.abc import Iterable, Sequence

from godot import Node2D, PackedScene, Vector2, export, exposed, load

from rules.arena.behaviours.ward import Ward
from rules.arena.breeds import Breed
from rules.arena.entities import Enemy
from scripts.arena.entities.boss import BossView
from scripts.arena.entities.enemy import MISSILE_PROPS, EnemyView
from scripts.services import art


@exposed
class Enemies(Node2D):
    hunter_scene = export(PackedScene)
    boss_scene = export(PackedScene)

    def __init__(self) -> None:
        self.views: dict[int, EnemyView] = {}  # By the enemy's id.
        # The rules measure to the Count's centre. Floor marks are drawn this far lower, so that
        # he is hurt exactly when his feet are inside one.
        self.floor_drop = 52.0
        self.splash = 46.0  # The radius that a bulb hurts.
        self._loaded: list[object] = []

    def preload(self, breeds: Iterable[Breed]) -> None:
        """Read their sheets now, so that no entrance stutters."""
        # The engine forgets a resource that nobody holds, and would read it again each time.
        loaded = [load(art.FIGURE_SCENE), *map(art.PROP.load, MISSILE_PROPS.values())]
        for breed in breeds:
            if not breed.in_crowd:
                loaded.append(art.FIGURE.load(breed.figure))
                loaded += [art.PROP.load(weapon.key) for weapon in breed.weapons]
        self._loaded = loaded

    def show_enemies(self, enemies: Sequence[Enemy]) -> None:
        views = self.views
        bars: list[tuple[Vector2, float]] = []
        for enemy in enemies:
            view = views.get(enemy.id) or self._make(enemy)
            view.show_enemy(enemy)
            if isinstance(view, BossView):
                view.place_bar(bars)
        if len(views) > len(enemies):
            for gone in views.keys() - {enemy.id for enemy in enemies}:
                views.pop(gone).queue_free()

    def _make(self, enemy: Enemy) -> EnemyView:
        is_grand = enemy.breed.boss or enemy.breed.behaviour(Ward)  # Only that scene has a ward.
        view: EnemyView = (self.boss_scene if is_grand else self.hunter_scene).instantiate()
        view.position = Vector2(enemy.x, enemy.y)
        self.add_child(view)
        view.dress(enemy, self.floor_drop, self.splash)
        view.reset_physics_interpolation()
        self.views[enemy.id] = view
        return view
