"""The command line of `python3 -m rules`."""

import argparse
import json
import os
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from rules.core import MAX_SEED, DataError
from rules.core.writing import write_file
from rules.modes.classic.nights import row_of
from rules.progress.book import check_fit, deeds
from rules.runs import simulate
from rules.runs.flags import OneLineParser, add_run_flags, options_from, whole_number
from rules.runs.options import MAX_EDITION, MAX_NIGHT
from rules.runs.recording import load_recording
from rules.runs.registry import MODES, mode_of
from rules.runs.session import Session

PROGRAM = "python3 -m rules"
MAX_RUNS = 1_000_000
DEFAULT_NIGHTS = 100  # A good bot may never die, and a simulation has to end.


def main(arguments: Sequence[str] | None = None) -> int:
    flags = _parser().parse_args(arguments)
    try:
        flags.command(flags)
    except DataError as error:
        print(f"{PROGRAM}: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    return 0


def _parser() -> argparse.ArgumentParser:
    parser = OneLineParser(prog=PROGRAM, description="Count Dawn's rules, with no engine.")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    nights, edition = whole_number(1, MAX_NIGHT), whole_number(1, MAX_EDITION)

    def add(name: str, command: Callable[[argparse.Namespace], None], job: str) -> Any:
        each = commands.add_parser(name, help=job, description=job)
        each.add_argument("--json", action="store_true", help="print JSON and nothing else")
        each.set_defaults(command=command)
        return each.add_argument

    flag = add("nights", _nights, "list how Classic's first N nights scale")
    flag("count", metavar="N", type=nights, help="how many nights")

    flag = add("content", _content, "list the keys of a mode's content")
    flag("mode", metavar="MODE", choices=MODES, help="one of %(choices)s")
    flag("--edition", metavar="N", type=edition, help="default: the newest")

    add("deeds", _deeds, "list the deeds of every mode, and what each unlocks")

    flag = add("replay", _replay, "play a recording back and print its report")
    flag("file", metavar="FILE", help="a file written by the game's --record")

    flag = add("simulate", _simulate, "let a bot play many runs, on every core")
    flag("mode", metavar="MODE", choices=MODES, help="one of %(choices)s")
    flag("--runs", metavar="N", type=whole_number(1, MAX_RUNS), default=10, help="default: 10")
    seeds = whole_number(-MAX_SEED - 1, MAX_SEED - MAX_RUNS)
    flag("--seed", metavar="S", type=seeds, default=1, help="the runs have seeds S, S+1, ...")
    bots = "skilled (the default) or masher; a wrong name lists all that the mode has"
    flag("--bot", metavar="NAME", default="skilled", help=bots)
    stop = "stop once N nights, or acts of Daydream, are survived (default: %(default)s)"
    flag("--nights", metavar="N", type=nights, default=DEFAULT_NIGHTS, help=stop)
    add_run_flags(flag)
    flag("--trace", metavar="FILE", help="Daydream: write a JSON line for each card played")
    flag("--jobs", metavar="N", type=whole_number(1, 1024), help="use only N processes")
    return parser


def _nights(flags: argparse.Namespace) -> None:
    content = mode_of("classic").library.load()
    _print(flags, [row_of(content, night) for night in range(1, flags.count + 1)])


def _content(flags: argparse.Namespace) -> None:
    mode = mode_of(flags.mode)
    _print(flags, mode.listing(mode.settle(options_from(flags)).edition))


def _deeds(flags: argparse.Namespace) -> None:
    for mode in MODES:
        check_fit(mode, deeds(mode))
    shown = ("key", "mode", "name", "text", "unlocks")
    rows = [{name: getattr(deed, name) for name in shown} for deed in deeds().values()]
    _print(flags, rows if flags.json else {row["key"]: _deed_line(row) for row in rows})


def _deed_line(row: dict[str, Any]) -> str:
    unlocks = f" Unlocks {', '.join(row['unlocks'])}." if row["unlocks"] else ""
    return f"[{row['mode']}] {row['text']}{unlocks}"


def _replay(flags: argparse.Namespace) -> None:
    try:
        session = Session.replaying(load_recording(flags.file))
    except DataError as error:
        raise DataError(f"cannot replay {flags.file}: {error}") from None
    _print(flags, session.play_out().report())
    if mismatch := session.mismatch:
        raise DataError(f"{flags.file}: {mismatch}")


def _simulate(flags: argparse.Namespace) -> None:
    mode = mode_of(flags.mode)
    # Refuse what is wrong before any process starts.
    options = mode.settle(options_from(flags))
    mode.bot(flags.bot)
    if flags.trace is not None and not mode.traces:
        raise DataError(f"--trace does not apply to {mode.key}")
    if flags.trace is not None and not os.path.isdir(os.path.dirname(flags.trace) or "."):
        raise DataError(f"--trace: cannot write {flags.trace} (there is no such folder)")
    seeds = range(flags.seed, flags.seed + flags.runs)
    work = [(mode.key, replace(options, seed=seed), flags.bot, flags.nights) for seed in seeds]
    logs = simulate.on_every_core(simulate.play, work, flags.jobs)
    if flags.trace is not None:
        lines = ({"run": number, **line} for number, log in enumerate(logs) for line in log.trace())
        try:
            write_file(flags.trace, "".join(json.dumps(line) + "\n" for line in lines))
        except OSError as error:
            raise DataError(f"--trace: cannot write {flags.trace} ({error.strerror})") from None
    about = {"mode": mode.key, "edition": options.edition, "bot": flags.bot}
    _print(flags, about | mode.figures(logs) | {"runs": [log.report for log in logs]})


def _print(flags: argparse.Namespace, result: Any) -> None:
    try:
        print(json.dumps(result, indent=2) if flags.json else _as_text(result), flush=True)
    except OSError as error:
        with suppress(OSError):  # Without this, Python complains again as it flushes at exit.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if not isinstance(error, BrokenPipeError):  # That reader has only seen enough.
            raise DataError(f"cannot write the output ({error.strerror})") from None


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
