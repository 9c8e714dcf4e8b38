"""The command line of `python3 -m rules`."""

import argparse
import json
import os
import sys
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from dataclasses import asdict
from importlib import import_module
from typing import Any

from rules.arena.state import MAX_NIGHT
from rules.content.classic import CLASSIC
from rules.core import MAX_SEED, DataError
from rules.runs import simulate
from rules.runs.bots import make_bot
from rules.runs.flags import OneLineParser, whole_number
from rules.runs.recording import Recording, load_replay_data
from rules.runs.registry import DIFFICULTIES, NIGHT_MODES
from rules.runs.session import Session

PROGRAM = "python3 -m rules"
MAX_RUNS = 1_000_000
DEFAULT_NIGHTS = 100  # A good bot may never die, and a simulation has to end.
_DAYDREAM = "daydream"
_BOT_HELP = (
    "skilled (the default) or masher; for Blood Moon also homebody, reveller, "
    "and the builds fang, wing, swarm and storm"
)
_ONLY_FOR = {
    "night": NIGHT_MODES,
    "fast": NIGHT_MODES,
    "difficulty": ("blood-moon",),
    "character": (_DAYDREAM,),
    "trace": (_DAYDREAM,),
}


def main(arguments: Sequence[str] | None = None) -> int:
    options = _parser().parse_args(arguments)
    try:
        result = options.command(options)
        print(json.dumps(result, indent=2) if options.json else _as_text(result), flush=True)
    except DataError as error:
        print(f"{PROGRAM}: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        # The reader has seen enough. Without this, Python complains as it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    return 0


def _parser() -> argparse.ArgumentParser:
    parser = OneLineParser(prog=PROGRAM, description="Count Dawn's rules, with no engine.")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    def add(name: str, command: Callable[[argparse.Namespace], Any], job: str) -> Any:
        each = commands.add_parser(name, help=job, description=job)
        each.add_argument("--json", action="store_true", help="print JSON and nothing else")
        each.set_defaults(command=command)
        return each.add_argument

    flag = add("nights", _nights, "list how Classic's first N nights scale")
    flag("count", metavar="N", type=whole_number(1, MAX_NIGHT), help="how many nights")

    flag = add("replay", _replay, "play a recording back and print its report")
    flag("file", metavar="FILE", help="a file written by the game's --record")

    flag = add("simulate", _simulate, "let a bot play many runs, on every core")
    flag("mode", metavar="MODE", choices=(*NIGHT_MODES, _DAYDREAM), help="one of %(choices)s")
    flag("--runs", metavar="N", type=whole_number(1, MAX_RUNS), default=10, help="default: 10")
    seeds = whole_number(-MAX_SEED - 1, MAX_SEED - MAX_RUNS)
    flag("--seed", metavar="S", type=seeds, default=1, help="the runs have seeds S, S+1, ...")
    flag("--bot", metavar="NAME", default="skilled", help=_BOT_HELP)
    nights = whole_number(1, MAX_NIGHT)
    stop = f"stop a run once it has survived N nights (default: {DEFAULT_NIGHTS})"
    flag("--nights", metavar="N", type=nights, help=stop)
    flag("--night", metavar="N", type=nights, help="start at a later night")
    flag("--fast", action="store_true", default=None, help="25-second nights")
    flag("--difficulty", choices=DIFFICULTIES, help="Blood Moon (default: normal)")
    flag("--character", choices=("wanderer", "country"), help="Daydream: who plays")
    flag("--trace", metavar="FILE", help="Daydream: write a JSON line for each card played")
    flag("--jobs", metavar="N", type=whole_number(1, 1024), help="use only N processes")
    return parser


def _nights(options: argparse.Namespace) -> list[dict[str, Any]]:
    return [asdict(CLASSIC.plan(night)) for night in range(1, options.count + 1)]


def _replay(options: argparse.Namespace) -> Any:
    try:
        data = load_replay_data(options.file)
        if data.get("mode") == _DAYDREAM:
            return import_module("rules.runs.cards_cli").replay(data)
        return Session.replaying(Recording.from_data(data)).play_out().report()
    except DataError as error:
        raise DataError(f"cannot replay {options.file}: {error}") from None


def _simulate(options: argparse.Namespace) -> dict[str, Any]:
    daydream = options.mode == _DAYDREAM
    for name, modes in _ONLY_FOR.items():
        if getattr(options, name) is not None and options.mode not in modes:
            raise DataError(f"--{name} does not apply to {options.mode}")
    seeds = range(options.seed, options.seed + options.runs)
    figures, reports = (_simulate_cards if daydream else _simulate_nights)(options, seeds)
    return {"mode": options.mode, "bot": options.bot, **figures, "runs": reports}


def _simulate_nights(options: argparse.Namespace, seeds: range) -> tuple[dict[str, Any], list[Any]]:
    make_bot(options.bot, options.mode)  # Refuse a wrong name before any process starts.
    start = {"night": options.night or 1, "fast": bool(options.fast)}
    start["difficulty"] = options.difficulty or "normal"
    nights = options.nights or DEFAULT_NIGHTS
    work = [(options.mode, seed, options.bot, nights, start) for seed in seeds]
    reports = simulate.on_every_core(simulate.play_nights, work, options.jobs)
    return simulate.summarise(reports), reports


def _simulate_cards(options: argparse.Namespace, seeds: range) -> tuple[dict[str, Any], list[Any]]:
    cards = import_module("rules.runs.cards_cli")
    if options.bot not in ("skilled", "masher"):
        raise DataError(f"unknown bot {options.bot!r}: daydream has skilled, masher")
    tracing = options.trace is not None
    work = [(seed, options.bot, options.character, i, tracing) for i, seed in enumerate(seeds)]
    with ExitStack() as stack:
        try:
            trace = (
                stack.enter_context(open(options.trace, "w", encoding="utf-8")) if tracing else None
            )
        except OSError as error:
            raise DataError(f"--trace: cannot write {options.trace} ({error.strerror})") from None
        logs = simulate.on_every_core(cards.simulate_one, work, options.jobs)
        if trace:
            trace.writelines(json.dumps(line) + "\n" for log in logs for line in cards.trace(log))
    return cards.summarise(logs), [cards.report(log) for log in logs]


def _as_text(result: Any) -> str:
    if isinstance(result, list):
        return _table(result)
    lines = [f"{key}: {_cell(value)}" for key, value in result.items() if key != "runs"]
    if "runs" in result:
        columns = ("seed", "outcome", "nights_survived", "ticks", "digest")
        lines[:0] = [_table([{key: run[key] for key in columns} for run in result["runs"]]), ""]
    return "\n".join(lines)


def _table(rows: list[dict[str, Any]]) -> str:
    cells = [list(rows[0]), *([_cell(value) for value in row.values()] for row in rows)]
    widths = [max(len(cell) for cell in column) for column in zip(*cells, strict=True)]
    return "\n".join("  ".join(map(str.rjust, row, widths)) for row in cells)


def _cell(value: Any) -> str:
    if isinstance(value, float):
        return f"{value:.4g}"
    return value if isinstance(value, str) else json.dumps(value)
