"""Times frames of a real night and of a plain scene, turn and turn about, in one window."""

import random
import time

from godot import Node, Vector2, exposed, start

from scripts.app import stages
from scripts.app.main import Main
from scripts.app.stages.blood_moon import give_build
from scripts.modes.blood_moon.blood_moon import BloodMoon
from scripts.modes.launch import Launch
from scripts.modes.night_run import NightRun
from tools.bench.scenes.harness import add_game, finish, frames, options, peak_mb

LAYERS = {"night": 1, "baseline": 2}  # Visibility layers: the window draws one of them at a time.
SETTLING_FRAMES = 3
TICKS_BETWEEN_ROUNDS = 60  # Spreads the samples over the night.


@exposed
class Frame(Node):
    def _ready(self) -> None:
        start(self._measure(add_game(self), **options()))

    async def _measure(
        self, game: Main, night: int, sprites: int, rounds: int, length: int, school: str = ""
    ) -> None:
        """With a `school`, it is Blood Moon with that late build."""
        self._scatter(sprites)
        game.play(Launch("blood-moon" if school else "classic", 1, night, bot=school or "skilled"))
        assert isinstance(game.mode, NightRun)
        run = game.mode.run
        if isinstance(game.mode, BloodMoon):
            give_build(game.mode.run, school)
        await stages.until(lambda: run.clock_runs)
        await stages.ticks(5 * 60)  # The hall fills.

        taken: dict[str, list[dict[str, float]]] = {name: [] for name in LAYERS}
        while len(taken["night"]) < rounds and run.clock_runs:
            if school:
                run.count.hp = run.powers.max_hp
            for name, layer in LAYERS.items():
                self.get_viewport().canvas_cull_mask = layer
                game.process_mode = (
                    Node.PROCESS_MODE_INHERIT if name == "night" else Node.PROCESS_MODE_DISABLED
                )
                taken[name].append(await self._time(length) | {"hunters": len(run.everyone())})
            game.process_mode = Node.PROCESS_MODE_INHERIT
            await stages.ticks(TICKS_BETWEEN_ROUNDS, drawn=0)
        finish(self, {**taken, "peak_mb": peak_mb()})

    async def _time(self, length: int) -> dict[str, float]:
        await frames(self, SETTLING_FRAMES)
        clock, processor = time.perf_counter(), time.process_time()
        await frames(self, length)
        return {
            "ms": (time.perf_counter() - clock) / length * 1000,
            "cpu_ms": (time.process_time() - processor) / length * 1000,
        }

    def _scatter(self, sprites: int) -> None:
        dice, first = random.Random(1), self.get_node("Baseline/Sprite")
        for _ in range(sprites - 1):
            first.add_sibling(copy := first.duplicate())
            copy.position = Vector2(dice.uniform(32, 1248), dice.uniform(32, 688))
