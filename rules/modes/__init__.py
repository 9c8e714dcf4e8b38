"""Each mode's own mechanics and bots, and the public names that start and restore a night run."""

from typing import TYPE_CHECKING, Any

from rules.core import check_header
from rules.core.codec import among
from rules.runs.options import Options, daily_seed
from rules.runs.registry import mode_of

if TYPE_CHECKING:
    from rules.arena.run import Run

__all__ = ["DIFFICULTIES", "NIGHT_MODES", "daily_seed", "new_run", "restore_run"]

NIGHT_MODES = ("classic", "blood-moon")
DIFFICULTIES = ("easy", "normal", "hard")


def new_run(
    mode: str,
    seed: int,
    *,
    night: int = 1,
    fast: bool = False,
    hall: Any = None,
    difficulty: str = "normal",
    daily: bool = False,
    edition: int | None = None,
    character: str = "",
    room: str = "",
) -> "Run":
    """`difficulty` and `daily` are Blood Moon's. `hall` stands in for the room's floor plan."""
    entry = mode_of(among(mode, NIGHT_MODES, "mode"))
    if "difficulty" not in entry.options:
        difficulty, daily = "", False
    options = Options(seed, edition, night, fast, difficulty, daily, character, room)
    return _in_hall(entry.start(options), hall)


def restore_run(snapshot: object, hall: Any = None) -> "Run":
    """The run that gave this `Run.snapshot()`. Raises `DataError` for anything else."""
    known = mode_of(NIGHT_MODES[0]).snapshots
    mode = check_header(snapshot, known.name, known.version).get("mode")
    return _in_hall(mode_of(among(mode, NIGHT_MODES, "mode")).restore(snapshot), hall)


def _in_hall(run: "Run", hall: Any) -> "Run":
    if hall is not None:
        run.room = hall
    return run
