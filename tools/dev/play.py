"""Turn the game's flags into the engine's command line. tools/export/launcher.sh does the same."""

import os
import re
import sys
from collections.abc import Sequence
from itertools import pairwise
from pathlib import Path

from tools.dev.steps import SetupError

# The engine moves into the project's folder, so these must be resolved before it starts.
PATH_FLAGS = {"--record", "--replay", "--report", "--data-dir", "--screenshot"}
# The engine's own flags that may be mixed with the game's. It does not check their values, so each
# that takes one has a pattern here, and a description.
ENGINE_FLAGS = {
    "--audio-driver": (r"[A-Za-z]+", "a driver's name"),
    "--fixed-fps": (r"[1-9][0-9]{0,8}", "a whole number from 1"),
    "--quit-after": (r"[0-9]{1,9}", "a whole number"),
    "--resolution": (r"[1-9][0-9]{0,4}x[1-9][0-9]{0,4}", "a size such as 1280x720"),
    "--fullscreen": None,
    "--verbose": None,
}
# With this, glibc gives a freed picture's memory back to the system. Left alone, it learns to keep
# blocks of that size, and the game holds tens of megabytes that it no longer uses.
ALLOCATOR = {"MALLOC_MMAP_THRESHOLD_": "98304", "MALLOC_TRIM_THRESHOLD_": "2097152"}
NO_DISPLAY = "there is no display. Use --headless, or start it in a desktop or under xvfb-run."


def split(flags: Sequence[str]) -> tuple[list[str], list[str]]:
    """The engine's arguments, and the game's. Raises ValueError for a bad engine flag."""
    engine: list[str] = []
    game: list[str] = []
    words = split_values(flags)
    while words:
        word = words.pop(0)
        if word in ENGINE_FLAGS:
            engine.append(word)
            if wanted := ENGINE_FLAGS[word]:
                engine.append(words.pop(0) if words else "")
                if not re.fullmatch(wanted[0], engine[-1]):
                    raise ValueError(f"{word}: '{engine[-1]}' is not {wanted[1]}")
        elif word in PATH_FLAGS and words and words[0] and not words[0].startswith("--"):
            game += [word, str(Path(words.pop(0)).absolute())]
        elif word != "--":
            game.append(word)

    implied = ["--no-header"]
    if "--headless" in game:
        implied += ["--headless", "--fixed-fps", "60"]  # A fixed step never waits for the clock.
    if "--screenshot" in game:
        implied += ["--audio-driver", "Dummy", "--fixed-fps", "60"]
    if {"-h", "--help"} & set(game) or ("--stage", "list") in pairwise(game):
        implied.append("--headless")  # These only print, so they need no display.
    return implied + engine, game


def exact_words(game: Sequence[str]) -> dict[str, str]:
    """Variables for the words that the engine would alter: see scripts/app/command_line.py."""
    altered = ((at, word) for at, word in enumerate(game) if "%20" in word or word != word.strip())
    return {f"COUNT_DAWN_WORD_{at}": word for at, word in altered}


def need_display(engine: Sequence[str]) -> None:
    """Without one, the engine prints a screenful of errors from every driver that it tries."""
    shown = os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")
    if sys.platform == "linux" and not shown and "--headless" not in engine:
        raise SetupError(NO_DISPLAY)


def split_values(flags: Sequence[str]) -> list[str]:
    """Read `--flag=value` as `--flag value`."""
    words: list[str] = []
    for flag in flags:
        words += flag.split("=", 1) if flag.startswith("--") else [flag]
    return words
