"""Turn the game's flags into the engine's command line."""

from collections.abc import Sequence
from itertools import pairwise
from pathlib import Path

# The engine moves into the project's folder, so these must be resolved before it starts.
PATH_FLAGS = {"--record", "--replay", "--report", "--data-dir", "--screenshot"}
# The engine's own flags that a player may want, with how many values each takes.
ENGINE_FLAGS = {"--resolution": 1, "--audio-driver": 1, "--fullscreen": 0, "--verbose": 0}


def engine_arguments(flags: Sequence[str]) -> list[str]:
    """The engine's arguments, then `--`, then the game's."""
    engine: list[str] = ["--no-header"]
    game: list[str] = []
    words = _split_values(flags)
    while words:
        word = words.pop(0)
        if word in ENGINE_FLAGS:
            engine += [word, *words[: ENGINE_FLAGS[word]]]
            del words[: ENGINE_FLAGS[word]]
        elif word in PATH_FLAGS and words and not words[0].startswith("--"):
            game += [word, str(Path(words.pop(0)).expanduser().absolute())]
        else:
            game.append(word)

    if "--headless" in game:
        engine += ["--headless", "--fixed-fps", "60"]  # A fixed step never waits for the clock.
    elif {"-h", "--help"} & set(game) or ("--stage", "list") in pairwise(game):
        engine.append("--headless")  # These only print, so they need no display.
    elif "--screenshot" in game and "--audio-driver" not in engine:
        engine += ["--audio-driver", "Dummy"]
    return [*engine, "--", *game]


def _split_values(flags: Sequence[str]) -> list[str]:
    """Read `--flag=value` as `--flag value`."""
    words: list[str] = []
    for flag in flags:
        words += flag.split("=", 1) if flag.startswith("--") else [flag]
    return words
