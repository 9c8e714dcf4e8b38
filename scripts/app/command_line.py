"""Finds the game's flags among the words that the engine and the system hand over."""

import os

from godot import OS, DisplayServer

from scripts.app.flags import parse
from scripts.modes.launch import Launch

# The engine trims each word and turns its "%20" into a space. `dev.py play` and the Linux export's
# launcher therefore repeat such a word in the variable of this name and its position.
EXACT_WORD = "COUNT_DAWN_WORD_"


def read_flags() -> Launch:
    """What follows `--`. An exported game also takes its flags without that."""
    words = list(OS.get_cmdline_user_args())
    if words or OS.has_feature("editor"):
        return parse([os.environ.get(f"{EXACT_WORD}{at}", word) for at, word in enumerate(words)])
    # The engine keeps `--headless` to itself, and passes on whatever it does not know, such as
    # the background colour that Android adds or a store's own flags.
    headless = ["--headless"] * (DisplayServer.get_name() == "headless")
    return parse([*OS.get_cmdline_args(), *headless], among_others=True)
