"""Memory at the end of each night of a whole Blood Moon run."""

from tools.bench.lab import Lab


def run(lab: Lab) -> dict[str, object]:
    first, again = lab.scene("horde_memory", nights=1 if lab.quick else 10)
    return {
        "first_run_mb": [round(mb, 1) for mb in first],
        "second_run_mb": [round(mb, 1) for mb in again],
        "first_run_growth_percent": round((max(first) / first[0] - 1) * 100, 2),
        "second_run_growth_percent": round((max(again) / again[0] - 1) * 100, 2),
    }
