"""Has the bot play whole runs one after another, and notes the most memory that each one took."""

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
        taken: list[dict[str, object]] = [{"mode": "menu", "peak_mb": round(peak_mb(), 1)}]
        for launch in launches:
            taken.append(launch | await self._play(game, Launch(**launch)))
        finish(self, taken)

    async def _play(self, game: Main, launch: Launch) -> dict[str, object]:
        with open("/proc/self/clear_refs", "w") as forget_the_peak:
            forget_the_peak.write("5")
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
