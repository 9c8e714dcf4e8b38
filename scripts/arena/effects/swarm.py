"""The Ultimate's bats: out of the Count, round the whole floor, and away through the windows."""

import math
from dataclasses import dataclass

from godot import Color, Node2D, PackedScene, Vector2, export, export_range, exposed

from rules.arena.room import Room
from scripts.arena.effects.swarm_paths import HATCHING, BatPath, plan_swarm
from scripts.arena.figures.figure import Figure
from scripts.services.audio.audio import audio
from scripts.services.dice import dice
from scripts.services.pool import Pool


@dataclass(slots=True)
class _Bat:
    figure: Figure
    path: BatPath
    flying: bool = False
    x: float = 0.0


@exposed
class Swarm(Node2D):
    bat_scene = export(PackedScene)
    bats = export_range(1, 100, default=30, or_greater=True)
    tint = export(Color, default=Color(0.95, 1.45, 3.0))  # Turns red wings violet, unlike blood.

    def _ready(self) -> None:
        self._puffs: Pool = self.get_node("Puffs")
        self._figures: list[Figure] = []
        self._flock: list[_Bat] = []
        self._age = 0.0
        self.set_process(False)

    def release(self, room: Room, at: Vector2, roaming: float, age: float = 0.0) -> None:
        """Send them out for `roaming` seconds, of which `age` have already passed."""
        self.stop()
        while len(self._figures) < self.bats:
            figure: Figure = self.bat_scene.instantiate()
            figure.modulate = self.tint
            figure.get_node("Shadow").hide()  # They fly over the wall as well as the floor.
            figure.hide()
            self.add_child(figure)
            self._figures.append(figure)
        paths = plan_swarm(room, self.bats, (at.x, at.y), roaming, dice)
        self._flock = [_Bat(*pair) for pair in zip(self._figures, paths, strict=True)]
        self._age = age
        self.set_process(True)

    def stop(self) -> None:
        for bat in self._flock:
            _roost(bat)
        self._flock = []
        self.set_process(False)

    def _process(self, delta: float) -> None:
        self._age += delta
        for bat in self._flock:
            if bat.path.hatches <= self._age < bat.path.gone:
                self._fly(bat)
            elif bat.flying:
                _roost(bat)
        if all(self._age >= bat.path.gone for bat in self._flock):
            self.stop()

    def _fly(self, bat: _Bat) -> None:
        x, y, size = bat.path.at(self._age)
        figure = bat.figure
        if not bat.flying:
            bat.flying, bat.x = True, x
            figure.process_mode = Node2D.PROCESS_MODE_INHERIT
            figure.show()
            figure.play("fly")
            figure.freeze(dice.uniform(0.0, 0.2))  # Puts its wings out of step with the rest.
            if self._age < 2 * HATCHING:
                self._puffs.play(Vector2(x, y))
                audio().play("bat_flutter", 0.5)
        figure.position = Vector2(x, y)
        figure.scale = Vector2(size, size)
        figure.rotation = 0.4 * math.tanh((x - bat.x) / 14)
        figure.face(x - bat.x, 0.0)
        bat.x = x


def _roost(bat: _Bat) -> None:
    bat.flying = False
    bat.figure.hide()
    bat.figure.process_mode = Node2D.PROCESS_MODE_DISABLED
