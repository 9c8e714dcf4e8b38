"""A night-5 frame in software at 1280 x 720, against one picture and 300 plain sprites."""

from statistics import mean, median

from tools.bench.lab import Lab


def run(lab: Lab) -> dict[str, float]:
    _, taken = lab.frames(night=5)
    night, baseline = taken["night"], taken["baseline"]

    def ratios(key: str) -> list[float]:
        return [ours[key] / plain[key] for ours, plain in zip(night, baseline, strict=True)]

    return {
        "rounds": len(night),
        "mean_hunters": round(mean(sample["hunters"] for sample in night), 1),
        "night_ms": round(median(sample["ms"] for sample in night), 1),
        "baseline_ms": round(median(sample["ms"] for sample in baseline), 1),
        "night_over_baseline": round(median(ratios("ms")), 2),
        "night_over_baseline_cpu": round(median(ratios("cpu_ms")), 2),
        "highest_ratio": round(max(ratios("ms")), 2),
        "peak_mb": round(taken["peak_mb"], 1),
    }
