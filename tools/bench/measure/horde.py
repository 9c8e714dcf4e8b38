"""Blood Moon's tick with a crowd that only chases, beside the same crowd in typed GDScript."""

from statistics import median

from tools.bench.lab import Lab

SIZES = (100, 300, 1000, 3000)


def run(lab: Lab) -> list[dict[str, float]]:
    rounds = 2 if lab.quick else 11
    taken = lab.scene("horde", sizes=SIZES, rounds=rounds, frames=40 if lab.quick else 120)
    return [
        {
            "hunters": size,
            "tick_ms": round(median(times["python"]) * 1000, 3),
            "gdscript_tick_ms": round(median(times["gdscript"]) * 1000, 3),
            "python_over_gdscript": round(
                median(
                    ours / theirs
                    for ours, theirs in zip(times["python"], times["gdscript"], strict=True)
                ),
                3,
            ),
        }
        for size, times in zip(SIZES, taken, strict=True)
    ]
