"""Play the Wanderer under each pattern of free bars, and print the comparison as a table."""

import argparse
import json
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from tools.twelve_bar.plot import plot
from tools.twelve_bar.study import study

# A figure's heading, and the factor and format that it is printed with.
COLUMNS = {
    "win_rate": ("Won, %", 100, ".1f"),
    "win_rate_less_the_rules": ("Against the rule, points", 100, "+.1f"),
    "breath_saved_per_fight": ("Breath saved a fight", 1, ".2f"),
    "damage_inside": ("Damage a card, inside", 1, ".2f"),
    "damage_outside": ("Outside", 1, ".2f"),
    "inside_less_outside": ("Difference", 1, "+.2f"),
}


def table(figures: dict[str, dict[str, Any]]) -> str:
    rows = [["Free bars, and count", *(each[0] for each in COLUMNS.values())]]
    rows.append(["---"] * len(rows[0]))
    for name, found in figures.items():
        rows.append([name])
        for key, (_, factor, spec) in COLUMNS.items():
            middle, low, high = (format(value * factor, spec) for value in found[key])
            rows[-1].append(f"{middle} ({low} to {high})" if low != high else middle)
    return "\n".join(f"| {' | '.join(row)} |" for row in rows)


def main(arguments: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="python3 -m tools.twelve_bar", description=__doc__)
    parser.add_argument("--runs", type=int, default=1000, help="for each of the six conditions")
    parser.add_argument("--seed", type=int, default=1, help="the first seed")
    parser.add_argument("--jobs", type=int, help="processes; one to a core by default")
    parser.add_argument("--plot", type=Path, metavar="FILE", help="also write an SVG")
    parser.add_argument("--json", action="store_true", help="print every figure as JSON")
    options = parser.parse_args(arguments)
    if options.runs < 2:
        parser.exit(2, f"--runs: an interval needs at least 2, found {options.runs}\n")
    if options.plot and (options.plot.is_dir() or not options.plot.parent.is_dir()):
        parser.exit(2, f"--plot: {options.plot} cannot be written\n")
    figures = study(range(options.seed, options.seed + options.runs), options.jobs)
    print(json.dumps(figures) if options.json else table(figures))
    if options.plot:
        options.plot.write_text(plot(figures), encoding="utf-8")
    return 0


if __name__ == "__main__":
    sys.exit(main())
