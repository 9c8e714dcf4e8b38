"""10,000 nodes that each move themselves, in Python and in typed GDScript."""

from statistics import median

from tools.bench.lab import Lab

NODES = 10_000


def run(lab: Lab) -> dict[str, float]:
    rounds = 3 if lab.quick else 21
    taken = lab.scene("movers", nodes=NODES, rounds=rounds, length=30)
    python, gdscript = taken["python"], taken["gdscript"]
    ratios = [ours / theirs for ours, theirs in zip(python, gdscript, strict=True)]
    return {
        "nodes": NODES,
        "rounds": rounds,
        "python_us_per_node": round(median(python) / NODES * 1e6, 3),
        "gdscript_us_per_node": round(median(gdscript) / NODES * 1e6, 3),
        "python_over_gdscript": round(median(ratios), 3),
        "lowest_ratio": round(min(ratios), 3),
        "highest_ratio": round(max(ratios), 3),
    }
