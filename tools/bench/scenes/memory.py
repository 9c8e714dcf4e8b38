"""Has the bot play one night over and over, then visits the other modes."""

from godot import Node, Performance, exposed, start

from rules.runs.registry import MODES
from scripts.app.main import Main
from scripts.modes.launch import Launch
from tools.bench.scenes.harness import add_game, finish, frames, options, peak_mb, resident_mb


@exposed
class Memory(Node):
    def _ready(self) -> None:
        start(self._measure(add_game(self), **options()))

    async def _measure(self, game: Main, night: int, repeats: int, visit_ticks: int) -> None:
        samples = []
        for _ in range(repeats):
            await self._play(game, Launch("classic", 1, night, bot="skilled", nights=1))
            report = game.mode and game.mode.session and game.mode.session.run.report()
            objects = Performance.get_monitor(Performance.OBJECT_COUNT)
            samples.append({"mb": resident_mb(), "objects": objects, "report": report})
        peaks = {"classic": peak_mb()}
        for mode in MODES:
            if mode not in peaks:
                await self._play(game, Launch(mode, 1, bot="skilled"), visit_ticks)
                peaks[mode] = peak_mb()
        finish(self, {"samples": samples, "peaks": peaks})

    async def _play(self, game: Main, launch: Launch, limit: int = 60 * 60 * 5) -> None:
        game.show_menu()  # As a player must, between modes.
        await frames(self, 2)
        game.play(launch)
        assert game.mode is not None
        over = []
        game.mode.finished.disconnect(game.quit)
        game.mode.finished.connect(lambda: over.append(True))
        for _ in range(limit):
            if over:
                break
            await frames(self, 1)
