"""Measure Blood Moon's balance: `play` adds bot runs to a file, and `show` prints their figures.

The vampire changes with each seed and the room with every fourth, so that twelve seeds try every
pair. A file has one run to a line, and a long measurement can be stopped and read at any time.
"""

import argparse
import json
import sys
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from statistics import median
from typing import Any

from rules.arena.events import CountHurt
from rules.content.blood_moon import load_content
from rules.core import TICKS_PER_SECOND
from rules.core.formats import Json
from rules.modes.blood_moon.entry import MODE
from rules.modes.blood_moon.events import Scorched
from rules.modes.blood_moon.relics import School
from rules.modes.blood_moon.run import BloodMoonRun
from rules.modes.daydream.log import wilson
from rules.runs.options import Options
from rules.runs.progression import MAX_ASCENSION


def options_for(seed: int, ascension: int, starting: bool) -> Options:
    if starting:
        return Options(seed, ascension=ascension, locked=tuple(MODE.locks()))
    content = load_content()
    vampires, rooms = list(content.vampires), list(content.rooms)
    character, room = vampires[seed % len(vampires)], rooms[seed // len(vampires) % len(rooms)]
    return Options(seed, character=character, room=room, ascension=ascension)


def played(run: BloodMoonRun, bot: str) -> Json:
    """The run's report, with each night's wounds by cause, and how its finale went."""
    player, finale, held = MODE.bot(bot), 0, 0
    wounds: dict[int, Counter[str]] = defaultdict(Counter)
    while not run.over:
        for event in run.step(player(run)):
            if isinstance(event, CountHurt):
                wounds[run.night][event.cause] += event.damage
            elif isinstance(event, Scorched):
                wounds[run.night]["sun"] += event.damage
        if run.enemies and run.clock_runs and (boss := run.finale):
            finale += 1
            held += boss.hp <= boss.least_hp + boss.max_hp // 100 and not run.finale_shielded
    schools = Counter(relic.school for relic in run.relics if relic.school is not School.CRYPT)
    return run.report() | {
        "bot": bot,
        "starting": bool(run.locked),
        "school": max(schools, key=schools.__getitem__, default="none"),
        "wounds": wounds,
        "finale_seconds": round(finale / TICKS_PER_SECOND, 1),
        "finale_held": round(held / (finale or 1), 2),
    }


def figures(runs: Sequence[Json]) -> Iterator[str]:
    """Of runs by one bot, with one pool, at one ascension."""
    wins = [run for run in runs if run["victorious"]]
    low, high = wilson(len(wins), len(runs))
    yield f"won {len(wins)} of {len(runs)} ({low:.0%} to {high:.0%})"
    for name in ("character", "room", "school"):
        won, tried = Counter(r[name] for r in wins), Counter(r[name] for r in runs)
        yield f"by {name}: " + ", ".join(f"{k} {won[k]} of {tried[k]}" for k in sorted(tried))
    lost = Counter(run["night"] for run in runs if not run["victorious"])
    yield "lost on night " + ", ".join(f"{night}: {n}" for night, n in sorted(lost.items()))
    reached = Counter(key for run in runs for key in run["evolutions"])
    rarest = min(reached.values(), default=0)
    yield f"evolutions reached: {len(reached)}, the rarest in {rarest} runs"
    if not wins:
        return
    held = Counter(key for run in wins for key in sorted({*run["relics"], *run["evolutions"]}))
    yield "commonest in wins: " + ", ".join(f"{key} {n}" for key, n in held.most_common(6))
    yield f"median win: {_median(wins, lambda run: run['choices'])} choices"
    yield f"median win: {_median(wins, lambda run: len(run['evolutions']))} evolutions"
    for room in sorted({run["room"] for run in wins}):
        there = [run for run in wins if run["room"] == room]
        seconds = _median(there, lambda run: run["finale_seconds"])
        limited = _median(there, lambda run: 100 * run["finale_held"])
        yield f"median finale in the {room}: {seconds} s, {limited}% of it at the limit"


def _median(runs: Sequence[Json], figure: Callable[[Json], float]) -> str:
    return f"{median(map(figure, runs)):g}"


def show(files: Sequence[Path]) -> None:
    groups: dict[tuple[str, bool, int], list[Any]] = defaultdict(list)
    for line in (line for file in files for line in file.read_text("utf-8").splitlines()):
        run = json.loads(line)
        groups[run["bot"], run["starting"], run["ascension"]].append(run)
    for (bot, starting, ascension), runs in sorted(groups.items()):
        print(f"{bot}, {'the starting pool' if starting else 'all open'}, ascension {ascension}")
        print("\n".join(f"  {line}" for line in figures(runs)))


def main(arguments: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser("python3 -m tools.blood_moon_balance", description=__doc__)
    commands = parser.add_subparsers(dest="command", required=True)
    commands.add_parser("show").add_argument("files", type=Path, nargs="+")
    play = commands.add_parser("play")
    play.add_argument("file", type=Path)
    play.add_argument("--runs", type=int, default=12)
    play.add_argument("--seed", type=int, default=1, help="the first seed")
    play.add_argument("--bot", choices=MODE.bots, default="skilled")
    play.add_argument("--ascension", type=int, choices=range(MAX_ASCENSION + 1), default=0)
    play.add_argument("--starting", action="store_true", help="with every lock shut")
    given = parser.parse_args(arguments)
    try:
        if given.command == "show":
            show(given.files)
            return 0
        with given.file.open("a", encoding="utf-8") as file:
            for seed in range(given.seed, given.seed + given.runs):
                run = MODE.start(options_for(seed, given.ascension, given.starting))
                print(json.dumps(played(run, given.bot)), file=file, flush=True)
    except (OSError, ValueError, KeyError) as error:
        parser.exit(2, f"cannot {given.command} these runs: {error!r}\n")
    return 0


if __name__ == "__main__":
    sys.exit(main())
