"""10,000 nodes that each move themselves, in Python and in typed GDScript."""

from statistics import median

from tools.bench.lab import Lab

NODES = 10_000


def run(lab: Lab) -> dict[str, object]:
    # Where the nodes fall in memory sways a whole process, so one process is not enough.
    processes, rounds = (1, 3) if lab.quick else (6, 8)
    runs = [
        lab.scene("movers", nodes=NODES, rounds=rounds, length=30, python_first=index % 2 == 0)
        for index in range(processes)
    ]
    ratios = [
        median(ours / theirs for ours, theirs in zip(run["python"], run["gdscript"], strict=True))
        for run in runs
    ]

    def microseconds(language: str) -> float:
        return float(round(median(t for run in runs for t in run[language]) / NODES * 1e6, 3))

    return {
        "nodes": NODES,
        "python_us_per_node": microseconds("python"),
        "gdscript_us_per_node": microseconds("gdscript"),
        "python_over_gdscript": round(median(ratios), 3),
        "ratio_in_each_process": [round(ratio, 2) for ratio in ratios],
    }
