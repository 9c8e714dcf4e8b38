"""How the engine's names are spelled in Python. Shared with the stub generator."""

import os
from typing import Any


def enum_members(enum: dict[str, Any]) -> dict[str, int]:
    """Each value under its full name, and again without the prefix that they all share."""
    members = {value["name"]: value["value"] for value in enum["values"]}
    shared = os.path.commonprefix(list(members))
    prefix = shared[: shared.rfind("_") + 1]
    short = {name.removeprefix(prefix): value for name, value in members.items()}
    return members | {name: value for name, value in short.items() if name.isidentifier()}
