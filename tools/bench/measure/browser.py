"""A whole tick in Chromium, beside the desktop's on the same recording, with drawing off."""

import json
import shutil
from statistics import mean
from typing import Any

from tools.bench.lab import Lab
from tools.bench.measure.night import NIGHTS, PLAYING, figures, record
from tools.dev import packages, project
from tools.dev.paths import VENV_PYTHON
from tools.dev.steps import SetupError
from tools.web import server, template

THROTTLE = 4  # A phone is about this many times slower.
TICK_MS = 1000 / 60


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
        in_browser: dict[int, Any] = {}
        for throttle in (1, THROTTLE):
            command = [str(VENV_PYTHON), "-m", "tools.web.timing", str(recording), str(throttle)]
            in_browser[throttle] = json.loads(lab.run(command))
            if in_browser[throttle]["digest"] != digest:
                raise SetupError(f"the browser played {mode}'s recording to another digest")
        browser = figures(in_browser[1]["processor_ms"])
        slowed = in_browser[THROTTLE]["clock_ms"][PLAYING]
        results[f"{mode}_night_{night}"] = {
            "desktop": desktop,
            "browser": browser,
            "browser_over_desktop": round(browser["mean_ms"] / desktop["mean_ms"], 2),
            "throttled": {
                **figures(in_browser[THROTTLE]["clock_ms"]),
                "late_percent": round(mean(ms > TICK_MS for ms in slowed) * 100, 2),
                "ticks_in_slowest_second": round(
                    60_000 / max(sum(slowed[at : at + 60]) for at in range(len(slowed))), 1
                ),
            },
        }
    return results
