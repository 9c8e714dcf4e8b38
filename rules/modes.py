"""Starting and restoring a run of a night mode, with its content handed to it."""

from rules.content.classic import CLASSIC
from rules.content.hall import HALL
from rules.core import DataError, check_header
from rules.core.reading import shown
from rules.night.hall import HallPlan
from rules.night.run import SNAPSHOT_FORMAT, SNAPSHOT_VERSION, Run

NIGHT_MODES = ("classic",)


def new_run(
    mode: str, seed: int, *, night: int = 1, fast: bool = False, hall: HallPlan = HALL
) -> Run:
    _check_mode(mode)
    return Run.start(CLASSIC, hall, seed, night, fast)


def restore_run(snapshot: object, hall: HallPlan = HALL) -> Run:
    """The run that gave this `Run.snapshot()`. Raises `DataError` for anything else."""
    data = check_header(snapshot, SNAPSHOT_FORMAT, SNAPSHOT_VERSION)
    _check_mode(data.get("mode"))
    return Run.restore(CLASSIC, hall, data.get("state"))


def _check_mode(mode: object) -> None:
    if mode not in NIGHT_MODES:
        raise DataError(f"mode: expected {' or '.join(NIGHT_MODES)}, found {shown(mode)}")
