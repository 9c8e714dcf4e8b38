"""Reports the moment at which the game's menu has had its first frame."""

import time

from godot import Node, exposed, start

from tools.bench.scenes.harness import add_game, finish, frames, resident_mb


@exposed
class Start(Node):
    def _ready(self) -> None:
        start(self._measure())

    async def _measure(self) -> None:
        game = add_game(self)
        await frames(self, 2)  # The signal comes at a frame's beginning.
        assert game.menu.visible
        finish(self, {"at": time.monotonic(), "cpu": time.process_time(), "mb": resident_mb()})
