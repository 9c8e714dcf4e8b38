"""A whole tick in Chromium, beside the desktop's on the same recording, with drawing off."""

import json
import shutil
from pathlib import Path
from statistics import mean, median
from typing import Any

from tools.bench.lab import Lab
from tools.bench.measure.night import NIGHTS, PLAYING, figures, record
from tools.dev import packages, project
from tools.dev.paths import VENV_PYTHON
from tools.dev.steps import SetupError
from tools.web import server, template

THROTTLE = 4  # A phone is about this many times slower.
SECOND = 60  # Ticks.
TICK_MS = 1000 / SECOND


def run(lab: Lab) -> dict[str, object]:
    godot = project.set_up()
    if not template.at_hand(godot):  # Too long a build to start unasked.
        return {"not_measured": "run `python3 dev.py export web` once, for its template"}
    packages.ensure_tools("test")
    site = shutil.copytree(server.current_site(godot), lab.folder / "site")
    results: dict[str, object] = {}
    for mode, night in NIGHTS.items():
        recording = site / f"{mode}.json"
        digest = record(lab, mode, night, recording)
        desktop = figures(lab.scene("ticks", recording=str(recording)))
        slowed = _play(lab, recording, digest, THROTTLE)
        clock = slowed["clock_ms"]
        starts = range(len(clock))[PLAYING][: 1 - SECOND]
        slowest = max(starts, key=lambda start: sum(clock[start : start + SECOND]))
        second = clock[slowest : slowest + SECOND]
        browser = figures(_play(lab, recording, digest, 1)["processor_ms"])
        results[f"{mode}_night_{night}"] = {
            "desktop": desktop,
            "browser": browser,
            "browser_over_desktop": round(browser["mean_ms"] / desktop["mean_ms"], 2),
            "throttled": {
                **figures(clock),
                "late_percent": round(mean(ms > TICK_MS for ms in clock[PLAYING]) * 100, 2),
                "mixing_percent": round(slowed["mixing_share"] * 100, 1),
            },
            "slowest_second": {
                "ticks": round((1 - slowed["mixing_share"]) * 1000 / mean(second), 1),
                "first_frame": slowest,
                "longest_ticks_ms": [round(ms) for ms in sorted(second, reverse=True)[:3]],
                "median_ms": round(median(second), 1),
                "percent": _play(lab, recording, digest, 1, slowest)["percent"],
            },
        }
    return results


def _play(lab: Lab, recording: Path, digest: str, *arguments: int) -> Any:
    command = [str(VENV_PYTHON), "-m", "tools.web.timing", str(recording), *map(str, arguments)]
    measured = json.loads(lab.run(command))
    if measured["digest"] != digest:
        raise SetupError(f"the browser played {recording.name} to another digest")
    return measured
