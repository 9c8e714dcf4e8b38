"""Parsing flags, for the rules' command line and the game's."""

import argparse
from collections.abc import Callable
from typing import NoReturn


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
