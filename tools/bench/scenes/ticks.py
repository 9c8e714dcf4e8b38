"""The processor time of each frame of a recording, as the real game plays it."""

import json
import time
from itertools import pairwise
from pathlib import Path

from godot import Node, exposed, load

from scripts.modes.launch import Launch
from tools.bench.scenes.harness import options


@exposed
class Ticks(Node):
    def _ready(self) -> None:
        self._times: list[float] = []
        game = load("res://scenes/app/main.tscn").instantiate()
        game.launch = Launch(headless=True, replay=Path(options()["recording"]))
        self.add_child(game)

    def _process(self, delta: float) -> None:
        self._times.append(time.thread_time() * 1000)

    def _exit_tree(self) -> None:
        """The game quits when its recording ends."""
        print("BENCH", json.dumps([after - before for before, after in pairwise(self._times)]))
