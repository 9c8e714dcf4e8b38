"""Times whole headless frames of edition 1's tenth night, and of the newest with evolved builds."""

import time

from godot import Node, exposed, start

from rules.arena.events import Phase
from rules.core import InputFrame
from rules.runs.registry import mode_of
from scripts.app.main import Main
from scripts.app.stages.blood_moon import give_build
from scripts.modes.blood_moon.blood_moon import BloodMoon
from scripts.modes.launch import Launch
from tools.bench.scenes.harness import add_game, finish, options, peak_mb

NIGHT = 10
FILLING = 300  # Ticks at the start of the night, which are not timed.


@exposed
class Evolved(Node):
    def _ready(self) -> None:
        start(self._measure(add_game(self), **options()))

    async def _measure(self, game: Main, schools: list[str], rounds: int, length: int) -> None:
        taken: dict[str, list[dict[str, float]]] = {name: [] for name in ("edition_1", *schools)}
        for _ in range(rounds):
            for name, samples in taken.items():
                samples.append(await self._time(game, name if name in schools else "", length))
        finish(self, {**taken, "peak_mb": peak_mb()})

    async def _time(self, game: Main, school: str, length: int) -> dict[str, float]:
        """The bot's thinking is no part of a player's tick, so it is timed and taken off."""
        game.play(Launch("blood-moon", 1, NIGHT, edition=None if school else 1))
        mode, bot = game.mode, mode_of("blood-moon").bot(school or "skilled")
        assert isinstance(mode, BloodMoon)
        run, thinking, hunters = mode.run, 0.0, 0
        if school:
            give_build(run, school)

        def take_frame() -> InputFrame:
            nonlocal thinking
            began = time.thread_time()
            frame: InputFrame = bot(run)
            thinking += time.thread_time() - began
            return frame

        setattr(mode, "_take_frame", take_frame)  # noqa: B010 (mypy forbids assigning a method)
        while run.clock < FILLING:
            await self.get_tree().physics_frame
        began, thinking = time.thread_time(), 0.0
        for _ in range(length):
            run.count.hp = run.powers.max_hp  # Neither he nor the night may end early.
            for boss in run.enemies:
                boss.hp = max(boss.hp, boss.max_hp // 2)
            hunters += len(run.crowd)
            await self.get_tree().physics_frame
        spent = time.thread_time() - began - thinking
        if run.phase not in (Phase.HUNT, Phase.BOSS_FIGHT):
            self.get_tree().quit(1)
            raise RuntimeError(f"the night ended before it had been timed: {run.phase}")
        return {"ms": spent / length * 1000, "hunters": hunters / length}
