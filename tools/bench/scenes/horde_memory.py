"""Has the bot play Blood Moon through twice, and notes the memory as each night ends."""

from godot import Node, exposed, start

from scripts.app.main import Main
from scripts.modes.blood_moon.blood_moon import BloodMoon
from scripts.modes.launch import Launch
from tools.bench.scenes.harness import add_game, finish, frames, options, resident_mb


@exposed
class HordeMemory(Node):
    def _ready(self) -> None:
        start(self._measure(add_game(self), **options()))

    async def _measure(self, game: Main, nights: int) -> None:
        finish(self, [await self._play(game, nights) for _ in range(2)])

    async def _play(self, game: Main, nights: int) -> list[float]:
        game.play(Launch("blood-moon", 2, bot="swarm", difficulty="easy", nights=nights))
        mode = game.mode
        assert isinstance(mode, BloodMoon) and mode.session
        mode.finished.disconnect(game.quit)
        samples: list[float] = []
        while not mode.session.finished:
            await frames(self, 1)
            if mode.run.nights_survived > len(samples):
                samples.append(resident_mb())
        return samples
