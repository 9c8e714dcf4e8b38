"""The Ultimate's bats: out of the Count, round the whole floor, and away through the windows."""

import math

from godot import Color, Node2D, PackedScene, Vector2, export, export_range, exposed

from rules.arena.room import Room
from scripts.arena.effects.swarm_paths import HATCHING, BatPath, plan_swarm
from scripts.arena.figures.figure import Figure
from scripts.services.audio.audio import audio
from scripts.services.dice import dice
from scripts.services.pool import Pool
from scripts.services.presence import set_present


@exposed
class Swarm(Node2D):
    bat_scene = export(PackedScene)
    bats = export_range(1, 100, default=30, or_greater=True)
    tint = export(Color, default=Color(0.95, 1.45, 3.0))  # Turns red wings violet, unlike blood.

    def _ready(self) -> None:
        self._puffs: Pool = self.get_node("Puffs")
        self._figures: list[Figure] = []
        self._paths: list[BatPath] = []
        self._age = 0.0
        self.set_process(False)

    def release(self, room: Room, at: Vector2, roaming: float, age: float = 0.0) -> None:
        """Send them out for `roaming` seconds, of which `age` have already passed."""
        while len(self._figures) < self.bats:
            figure: Figure = self.bat_scene.instantiate()
            figure.modulate = self.tint
            figure.get_node("Shadow").hide()  # They fly over the wall as well as the floor.
            self.add_child(figure)
            self._figures.append(figure)
        for figure in self._figures:
            set_present(figure, False)
        self._paths = plan_swarm(room, self.bats, (at.x, at.y), roaming, dice)
        self._age = age
        self.set_process(True)

    def _process(self, delta: float) -> None:
        self._age += delta
        for figure, path in zip(self._figures, self._paths, strict=True):
            if path.hatches <= self._age < path.gone:
                self._fly(figure, *path.at(self._age))
            elif figure.visible:
                set_present(figure, False)
        self.set_process(any(self._age < path.gone for path in self._paths))

    def _fly(self, figure: Figure, x: float, y: float, size: float) -> None:
        at = Vector2(x, y)
        heading = at.x - figure.position.x if figure.visible else 0.0
        if not figure.visible:
            set_present(figure, True)
            figure.freeze(dice.uniform(0.0, 0.2))  # Puts its wings out of step with the rest.
            if self._age < 2 * HATCHING:
                self._puffs.play(at)
                audio().play("bat_flutter", 0.5)
        figure.position = at
        figure.scale = Vector2(size, size)
        figure.rotation = 0.4 * math.tanh(heading / 14)
        figure.face(heading, 0.0)
