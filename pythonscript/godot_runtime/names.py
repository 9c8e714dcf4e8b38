"""How the engine's names are spelled in Python. Shared with the stub generator."""

import keyword
from itertools import takewhile
from typing import Any


def identifier(name: str) -> str:
    return f"{name}_" if keyword.iskeyword(name) else name


def enum_members(enum: dict[str, Any]) -> dict[str, int]:
    """Each value under its full name, and again without the prefix that they all share."""
    members = {value["name"]: value["value"] for value in enum["values"]}
    columns = zip(*(name.split("_")[:-1] for name in members), strict=False)
    prefix = "".join(f"{words[0]}_" for words in takewhile(lambda w: len(set(w)) == 1, columns))
    short = {name.removeprefix(prefix): value for name, value in members.items()}
    return members | {name: value for name, value in short.items() if name.isidentifier()}
