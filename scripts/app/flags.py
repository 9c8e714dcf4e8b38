"""The game's flags. This needs no engine, so that `--help` answers before anything is set up."""

import argparse
import os
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import combinations, pairwise
from pathlib import Path

from rules.core import MAX_SEED, ContentError, DataError
from rules.core.codec import among
from rules.runs.flags import OneLineParser, add_run_flags, whole_number
from rules.runs.options import MAX_NIGHT
from rules.runs.registry import MODES, mode_of, modes_with
from scripts.modes.launch import KINDS, Launch


def _file_to_write(text: str) -> Path:
    """Checked now, and not after the run that it was meant to keep."""
    path = Path(text)
    if path.is_dir():
        raise argparse.ArgumentTypeError(f"{text} is a folder")
    if not path.parent.is_dir():
        raise argparse.ArgumentTypeError(f"there is no folder {path.parent}")
    if not os.access(path if path.exists() else path.parent, os.W_OK):
        raise argparse.ArgumentTypeError(f"{text} cannot be written")
    return path


def _folder(text: str) -> Path:
    if Path(text).is_file():
        raise argparse.ArgumentTypeError(f"{text} is a file, not a folder")
    return Path(text)


def _locks(text: str) -> tuple[str, ...]:
    return () if text == "none" else tuple(text.split(","))


def _parser() -> OneLineParser:
    parser = OneLineParser(
        prog="count-dawn",
        description="Drink the hunters, kill their leaders, and be in your coffin by sunrise.",
        allow_abbrev=False,
    )
    night = whole_number(1, MAX_NIGHT)

    flag = parser.add_argument_group("the run").add_argument
    flag("--mode", choices=MODES, help="skip the menu")
    flag("--seed", metavar="N", type=whole_number(-MAX_SEED - 1, MAX_SEED), help="fix the seed")
    add_run_flags(flag)
    shut = "the locks that are shut, or none (default: as the player has left them)"
    flag("--locked", metavar="KEY,KEY", type=_locks, help=shut)
    flag("--daily", action="store_true", help="Blood Moon on today's seed")
    flag("--continue", dest="resume", action="store_true", help="resume the save, as it began")

    flag = parser.add_argument_group("bots and recordings").add_argument
    flag("--bot", metavar="NAME", help="a bot plays: skilled or masher")
    flag("--nights", metavar="N", type=night, help="quit once N nights are survived in all")
    flag("--headless", action="store_true", help="no window or sound, as fast as possible")
    flag("--record", metavar="FILE", type=_file_to_write, help="write the seed and the inputs")
    flag("--replay", metavar="FILE", type=Path, help="play a recording back")
    flag("--report", metavar="FILE", type=_file_to_write, help="write the result as JSON on exit")

    flag = parser.add_argument_group("the rest").add_argument
    flag("--data-dir", metavar="DIR", type=_folder, help="keep settings, saves and records here")
    flag("--stage", metavar="NAME", help="jump to a named moment; 'list' prints the names")
    flag("--screenshot", metavar="FILE", type=_file_to_write, help="save the stage as a PNG, quit")
    flag("--touch", action="store_true", help="force the touch layout")
    flag("--audio-editor", action="store_true", help="allow the sound balance editor (F8)")
    return parser


# A flag, and those that it would silently ignore or that would undo its point.
_EXCLUDES = {
    "replay": ("seed", "edition", *KINDS, "resume", "bot"),
    "stage": ("mode", "resume", "replay"),
    "daily": ("seed", "character", "room", "ascension", "locked"),
    "screenshot": ("headless",),
}
_NAME_A_MODE = ("difficulty", "daily", "room", "character", "ascension")
_WANT_A_RUN = {"nights", "record", "report"}


def _spelled(field: str) -> str:
    return "--continue" if field == "resume" else f"--{field}"


def parse(arguments: Sequence[str], *, among_others: bool = False) -> Launch:
    """Raises SystemExit, having printed the help or one line about a bad flag.

    With `among_others`, words that are not the game's are named and passed over.
    """
    parser = _parser()
    others = parser.parse_known_args(arguments)[1] if among_others else []
    if others:
        print(f"{parser.prog}: not the game's, so ignored: {' '.join(others)}")
    for flag, value in pairwise(arguments):
        # Such as an unset shell variable.
        if flag.startswith("--") and not value.strip() and flag not in others:
            parser.error(f"{flag}: the value is empty")
    values = vars(parser.parse_known_args(arguments)[0] if others else parser.parse_args(arguments))
    given = {name for name, value in values.items() if value != parser.get_default(name)}
    for name, excluded in _EXCLUDES.items():
        for other in excluded:
            if {name, other} <= given:
                parser.error(f"{_spelled(name)} cannot be used with {_spelled(other)}")
    for one, other in combinations(sorted(given & {"record", "replay", "report"}), 2):
        if values[one].resolve() == values[other].resolve():
            parser.error(f"--{one} and --{other} name the same file")
    if "locked" in given and not given & {"mode", *_NAME_A_MODE}:
        parser.error("--locked needs --mode")
    if "screenshot" in given and "stage" not in given:
        parser.error("--screenshot needs --stage NAME")
    launch = Launch(**values)
    if given & {"replay", "stage"}:
        return launch
    try:
        launch = replace(launch, mode=launch.mode or _implied_mode(launch, given))
        _check_options(launch)
    except DataError as error:
        parser.error(str(error))
    return launch


def _implied_mode(launch: Launch, given: set[str]) -> str | None:
    """The mode that a flag such as `--daily` or `--character` must mean. None is the menu."""
    for name in (name for name in _NAME_A_MODE if name in given):
        value, modes = getattr(launch, name), modes_with(name)
        if len(modes) > 1 and name != "ascension":
            offered = {mode: mode_of(mode).choices()[name] for mode in modes}
            among(value, [key for keys in offered.values() for key in keys], name)
            modes = [mode for mode in modes if value in offered[mode]]
        if not modes:
            raise DataError(f"--{name} applies to no mode")
        return modes[0]
    needs_a_run = given & {"bot", "resume"} or ("headless" in given and given & _WANT_A_RUN)
    return MODES[0] if needs_a_run else None


def _check_options(launch: Launch) -> None:
    with suppress(ContentError):  # That is no fault of the flags, and the game shows it.
        if launch.mode:
            mode_of(launch.mode).settle(launch.options())
        elif launch.edition:
            editions = {edition for mode in MODES for edition in mode_of(mode).editions()}
            among(launch.edition, sorted(editions), "edition")
