"""A late Blood Moon night with each evolved build: its whole tick, and its frame in software."""

from statistics import mean, median

from tools.bench.lab import Lab

SCHOOLS = ("fang", "wing", "swarm", "storm")
EDITION_1 = "edition_1"


def run(lab: Lab) -> dict[str, object]:
    rounds, length = (1, 300) if lab.quick else (3, 3000)
    ticks = lab.scene("evolved", schools=SCHOOLS, rounds=rounds, length=length)
    plain = [sample["ms"] for sample in ticks[EDITION_1]]
    results: dict[str, object] = {
        "edition_1_tick_ms": round(median(plain), 3),
        "edition_1_mean_hunters": round(ticks[EDITION_1][0]["hunters"]),
        "headless_peak_mb": round(ticks["peak_mb"], 1),
    }
    for school in SCHOOLS:
        ours = [sample["ms"] for sample in ticks[school]]
        first, pairs = (
            list(zip(drawn["night"], drawn["baseline"], strict=True))
            for drawn in lab.frames(night=10, school=school)
        )
        results[school] = {
            "mean_hunters": round(ticks[school][0]["hunters"]),
            "tick_ms": round(median(ours), 3),
            "tick_over_edition_1": round(
                median(a / b for a, b in zip(ours, plain, strict=True)), 2
            ),
            "frame_ms": round(median(a["ms"] for a, _ in pairs), 1),
            "baseline_ms": round(median(b["ms"] for _, b in pairs), 1),
            "frame_over_baseline": round(median(a["ms"] / b["ms"] for a, b in pairs), 2),
            "frame_over_baseline_cpu": round(
                median(a["cpu_ms"] / b["cpu_ms"] for a, b in pairs), 2
            ),
            "first_play_over_baseline": round(median(a["ms"] / b["ms"] for a, b in first), 2),
            "mean_hunters_drawn": round(mean(a["hunters"] for a, _ in pairs)),
        }
    return results
