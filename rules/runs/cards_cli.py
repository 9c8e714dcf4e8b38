"""Daydream's side of `python3 -m rules`: the shipped content, joined to the simulator."""

from collections.abc import Sequence
from typing import Any

from rules.content.daydream import load_content
from rules.modes.daydream import figures, recording
from rules.modes.daydream.simulation import Log, play_run

DEFAULT_CHARACTER = "wanderer"

Numbered = tuple[int, Log]


def simulate_one(seed: int, bot: str, character: str | None, index: int, _: bool) -> Numbered:
    return index, play_run(load_content(), character or DEFAULT_CHARACTER, seed, bot)


def report(run: Numbered) -> dict[str, Any]:
    return run[1].report


def trace(run: Numbered) -> list[dict[str, Any]]:
    """A line for each card played."""
    return [{"run": run[0], **play._asdict()} for play in run[1].plays]


def summarise(runs: Sequence[Numbered]) -> dict[str, Any]:
    return figures.summarise([log for _, log in runs])


def replay(data: dict[str, Any]) -> dict[str, Any]:
    return recording.replay(load_content(), data)
