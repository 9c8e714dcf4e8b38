"""How a benchmark's scene hears from, and answers, `Lab.scene`."""

import json
import os
from typing import Any

from godot import Node, load


def options() -> dict[str, Any]:
    """The keyword arguments that `Lab.scene` was given."""
    given: dict[str, Any] = json.loads(os.environ.get("BENCH_OPTIONS", "{}"))
    return given


def finish(scene: Node, result: object) -> None:
    """Hand back a result and quit."""
    print("BENCH", json.dumps(result))
    scene.get_tree().quit()


def resident_mb() -> float:
    """This process's memory in RAM. Linux only."""
    with open("/proc/self/statm") as pages:
        return int(pages.read().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 1e6


def peak_mb() -> float:
    """The most memory that this process has had in RAM. Linux only."""
    with open("/proc/self/status") as status:
        return next(int(row.split()[1]) for row in status if row.startswith("VmHWM")) * 1024 / 1e6


async def frames(scene: Node, count: int) -> None:
    for _ in range(count):
        await scene.get_tree().process_frame


def add_game(scene: Node) -> Any:
    """The real game's `Main`, at its menu, with nobody attending and nothing stored."""
    from scripts.modes.launch import Launch  # Not for benchmarks that never load the game.

    game = load("res://scenes/app/main.tscn").instantiate()
    game.launch = Launch(headless=True)
    scene.add_child(game)
    return game
