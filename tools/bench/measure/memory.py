"""Memory over 30 repeats of the same night, and the peak across the modes."""

from tools.bench.lab import Lab
from tools.dev.steps import SetupError

NIGHT = 5  # The first with the Priest, and every earlier kind of hunter.


def run(lab: Lab) -> dict[str, object]:
    repeats, visit_ticks = (3, 300) if lab.quick else (30, 3600)
    taken = lab.scene("memory", night=NIGHT, repeats=repeats, visit_ticks=visit_ticks)
    samples = taken["samples"]
    first, last = samples[0], samples[-1]
    if any(sample["report"] != first["report"] for sample in samples):
        raise SetupError("the repeats did not all play the same night")
    return {
        "repeats": repeats,
        "ticks_each": first["report"]["ticks"],
        "after_first_mb": round(first["mb"], 1),
        "after_last_mb": round(last["mb"], 1),
        "growth_percent": round((max(s["mb"] for s in samples) / first["mb"] - 1) * 100, 2),
        "objects_after_first": int(first["objects"]),
        "objects_after_last": int(last["objects"]),
        "peak_so_far_mb": {mode: round(peak, 1) for mode, peak in taken["peaks"].items()},
    }
