"""Has the bot play whole runs one after another, and notes the peak of memory so far after each."""

from typing import Any

from godot import Node, exposed, start

from scripts.app.main import Main
from scripts.modes.launch import Launch
from tools.bench.scenes.harness import add_game, finish, frames, options, peak_mb


@exposed
class WholeRuns(Node):
    def _ready(self) -> None:
        start(self._measure(add_game(self), **options()))

    async def _measure(self, game: Main, launches: list[dict[str, Any]]) -> None:
        await frames(self, 2)
        finish(self, [each | await self._play(game, Launch(**each)) for each in launches])

    async def _play(self, game: Main, launch: Launch) -> dict[str, object]:
        game.play(launch)
        mode = game.mode
        assert mode is not None and mode.session is not None
        mode.finished.disconnect(game.quit)
        await mode.finished
        survived = mode.session.run.nights_survived
        del mode
        await frames(self, 2)
        game.show_menu()  # As a player must, between modes.
        await frames(self, 2)
        return {"nights_survived": survived, "peak_mb": round(peak_mb(), 1)}
