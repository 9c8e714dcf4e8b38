"""How a benchmark's scene hears from, and answers, `Lab.scene`."""

import json
import os
from typing import Any

from godot import Node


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
