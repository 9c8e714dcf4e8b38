"""Turn the game's flags into the engine's command line. tools/export/launcher.sh does the same."""

from collections.abc import Sequence
from itertools import pairwise
from pathlib import Path

# The engine moves into the project's folder, so these must be resolved before it starts.
PATH_FLAGS = {"--record", "--replay", "--report", "--data-dir", "--screenshot"}
# The engine's own flags that may be mixed with the game's, with how many values each takes.
ENGINE_FLAGS = {
    "--audio-driver": 1,
    "--fixed-fps": 1,
    "--quit-after": 1,
    "--resolution": 1,
    "--fullscreen": 0,
    "--verbose": 0,
}


def split(flags: Sequence[str]) -> tuple[list[str], list[str]]:
    """The engine's arguments, and the game's."""
    engine: list[str] = []
    game: list[str] = []
    words = _split_values(flags)
    while words:
        word = words.pop(0)
        if word in ENGINE_FLAGS:
            engine += [word, *words[: ENGINE_FLAGS[word]]]
            del words[: ENGINE_FLAGS[word]]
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


def _split_values(flags: Sequence[str]) -> list[str]:
    """Read `--flag=value` as `--flag value`."""
    words: list[str] = []
    for flag in flags:
        words += flag.split("=", 1) if flag.startswith("--") else [flag]
    return words
