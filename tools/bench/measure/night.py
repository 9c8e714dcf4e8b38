"""A whole tick of a real night, with its fighting: a bot's recording, played back headless."""

import json
from pathlib import Path
from statistics import mean, quantiles

from tools.bench.lab import Lab

NIGHTS = {"classic": 5, "blood-moon": 10}
PLAYING = slice(60, -10)  # The frames that are neither loading nor quitting.


def run(lab: Lab) -> dict[str, object]:
    results: dict[str, object] = {}
    for mode, night in NIGHTS.items():
        recording = lab.folder / f"{mode}.json"
        record(lab, mode, night, recording)
        results[f"{mode}_night_{night}"] = figures(lab.scene("ticks", recording=str(recording)))
    return results


def record(lab: Lab, mode: str, night: int, recording: Path) -> str:
    """Have the skilled bot play one night in the export, and return the digest that it reached."""
    report = lab.folder / "report.json"
    flags = [f"--mode={mode}", "--seed=1", f"--night={night}", "--nights=1", "--bot=skilled"]
    flags += ["--headless", f"--record={recording}", f"--report={report}", *["--fast"] * lab.quick]
    lab.run([lab.game, *flags])
    return str(json.loads(report.read_bytes())["digest"])


def figures(frames: list[float]) -> dict[str, float]:
    ticks = frames[PLAYING]
    slowest = quantiles(ticks, n=100)[-1]
    return {"ticks": len(ticks), "mean_ms": round(mean(ticks), 3), "p99_ms": round(slowest, 3)}
