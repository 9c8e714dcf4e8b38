"""Parsing flags, for the rules' command line and the game's."""

import argparse
from collections.abc import Callable
from dataclasses import fields
from typing import Any, NoReturn

from rules.runs.options import MAX_EDITION, MAX_NIGHT, Options
from rules.runs.progression import MAX_ASCENSION


class OneLineParser(argparse.ArgumentParser):
    """Answers a bad value with one line that names it, and not the whole usage."""

    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {message}\n")


def whole_number(low: int, high: int) -> Callable[[str], int]:
    """An argparse `type` for whole numbers from `low` to `high`."""

    def parse(text: str) -> int:
        try:
            if low <= int(text) <= high:
                return int(text)
        except ValueError:
            pass
        problem = f"{text[:40]!r} is not a whole number from {low} to {high}"
        raise argparse.ArgumentTypeError(problem)

    return parse


def add_run_flags(flag: Callable[..., Any]) -> None:
    """Declare, with an `add_argument`, the flags that say how a run begins.

    Which of them a mode takes, and with which keys, is for `Mode.settle` to say.
    """
    edition, night = whole_number(1, MAX_EDITION), whole_number(1, MAX_NIGHT)
    flag("--edition", metavar="N", type=edition, help="the mode's edition (default: the newest)")
    flag("--night", metavar="N", type=night, default=1, help="start at a later night")
    flag("--fast", action="store_true", help="25-second nights")
    flag("--difficulty", metavar="KEY", help="Blood Moon: easy, normal (the default) or hard")
    flag("--character", metavar="KEY", help="who plays, in a mode that has a choice")
    flag("--room", metavar="KEY", help="where, in a mode that has a choice")
    rungs = f"Blood Moon and Daydream: 0 to {MAX_ASCENSION}, each with one more rule against you"
    flag("--ascension", metavar="N", type=whole_number(0, MAX_ASCENSION), default=0, help=rungs)


def options_from(flags: object) -> Options:
    """The options that an object's attributes of the same names ask for."""
    values = {each.name: getattr(flags, each.name, None) for each in fields(Options)}
    return Options(**{name: value for name, value in values.items() if value is not None})
