"""Times whole frames of the real Blood Moon and of a GDScript horde, turn and turn about."""

import math
import random
import time
from statistics import mean
from typing import Any

from godot import MultiMeshInstance2D, Node, Vector2, exposed, load, start

from rules.arena.events import Phase
from rules.modes.blood_moon import waves
from rules.modes.blood_moon.entities import BEAT
from rules.modes.blood_moon.run import BloodMoonRun
from scripts.app.main import Main
from scripts.modes.blood_moon.blood_moon import BloodMoon
from scripts.modes.launch import Launch
from tools.bench.scenes.harness import finish, options

SETTLING_FRAMES = 240  # Long enough for the crowd to close in, and for the HUD to come to rest.
FOREVER = 10**9


@exposed
class Horde(Node):
    def _ready(self) -> None:
        start(self._measure(**options()))

    async def _measure(self, sizes: list[int], rounds: int, frames: int) -> None:
        game: Main = load("res://scenes/app/main.tscn").instantiate()
        game.launch = Launch(mode="blood-moon", seed=1, edition=1, headless=True)
        self.add_child(game)
        assert isinstance(game.mode, BloodMoon)
        run = game.mode.run
        run.gifts_due, run.waves = 0, {}
        while run.phase is not Phase.HUNT:
            await self.get_tree().physics_frame
        run.count.dash_mercy_left = FOREVER
        self.remove_child(game)
        taken = [await self._compare(game, run, size, rounds, frames) for size in sizes]
        game.free()
        finish(self, taken)

    async def _compare(
        self, game: Main, run: BloodMoonRun, size: int, rounds: int, frames: int
    ) -> dict[str, list[float]]:
        baseline = _muster(run, size)
        sides: dict[str, Node] = {"python": game, "gdscript": baseline}
        taken: dict[str, list[float]] = {name: [] for name in sides}
        tick = 0
        for turn, length in enumerate([SETTLING_FRAMES] + [frames] * rounds):
            for name in sorted(sides, reverse=turn % 2 == 1):  # Neither always goes first.
                self.add_child(sides[name])  # Out of the tree, the other side costs nothing.
                run.clock = 0  # Dawn never comes.
                for _ in range(BEAT):
                    await self.get_tree().physics_frame
                began = time.thread_time()
                for frame in range(tick, tick + length):
                    x, y = 700 + 300 * math.cos(frame / 110), 400 + 130 * math.sin(frame / 110)
                    run.count.x, run.count.y, baseline.target = x, y, Vector2(x, y)
                    await self.get_tree().physics_frame
                if turn:
                    taken[name].append((time.thread_time() - began) / length)
                self.remove_child(sides[name])
            tick += length

        gaps = mean(hunter.gap for hunter in run.crowd), baseline.mean_gap()
        baseline.free()
        if len(run.crowd) != size or abs(gaps[0] / gaps[1] - 1) > 0.25:
            self.get_tree().quit(1)
            raise RuntimeError(f"the two hordes of {size} did not do the same work: {gaps}")
        return taken


def _muster(run: BloodMoonRun, size: int) -> Any:
    """Put the same hunters in the same places in the run and in a new baseline."""
    baseline: Any = MultiMeshInstance2D()
    baseline.set_script(load("res://tools/bench/scenes/horde.gd"))
    dice, floor = random.Random(size), run.room.floor
    run.crowd.clear()
    for breed in dice.choices(("villager", "zealot", "brute"), (11, 5, 4), k=size):
        x, y = (
            dice.uniform(floor.left + 150, floor.right - 20),
            dice.uniform(floor.top + 20, floor.bottom - 20),
        )
        baseline.enlist(Vector2(x, y), waves.enlist(run, breed, x, y).breed.speed)
    return baseline
