"""A warm, headless start to the menu, and what `dev.py` adds when nothing has changed."""

import sys
import time
from collections.abc import Callable
from statistics import median

from tools.bench.lab import Lab


def run(lab: Lab) -> dict[str, float]:
    starts = 1 if lab.quick else 7
    lab.scene("start")  # Warms the disk's cache.
    samples = []
    for _ in range(starts):
        began = time.monotonic()  # One clock for every process on the machine.
        samples.append(sample := lab.scene("start"))
        sample["at"] -= began

    def seconds(*arguments: str) -> float:
        return _median_time(lambda: lab.run([sys.executable, "dev.py", *arguments]), starts)

    return {
        "export_to_menu_s": round(median(sample["at"] for sample in samples), 3),
        "export_to_menu_cpu_s": round(median(sample["cpu"] for sample in samples), 3),
        "menu_mb": round(median(sample["mb"] for sample in samples), 1),
        "set_up_check_s": seconds("setup"),
        "play_to_menu_and_quit_s": seconds("play", "--headless", "--quit-after", "2"),
    }


def _median_time(action: Callable[[], object], times: int) -> float:
    taken = []
    for _ in range(times + 1):
        began = time.monotonic()
        action()
        taken.append(time.monotonic() - began)
    return round(median(taken[1:]), 3)
