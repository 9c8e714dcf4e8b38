"""Starting and restoring a run of a night mode, with its content handed to it."""

from datetime import date

from rules.arena.hall import HallPlan
from rules.arena.run import SNAPSHOT_FORMAT, SNAPSHOT_VERSION, Run
from rules.content.blood_moon import BLOOD_MOON
from rules.content.classic import CLASSIC
from rules.content.hall import HALL
from rules.core import DataError, Dice, check_header
from rules.core.codec import Tables
from rules.core.reading import shown
from rules.modes.blood_moon.kinds import Difficulty, Relic
from rules.modes.blood_moon.run import HordeRun

NIGHT_MODES = (Run.mode, HordeRun.mode)
DIFFICULTIES = tuple(BLOOD_MOON.difficulties)


def new_run(
    mode: str,
    seed: int,
    *,
    night: int = 1,
    fast: bool = False,
    hall: HallPlan = HALL,
    difficulty: str = "normal",
    daily: bool = False,
) -> Run:
    """`difficulty` and `daily` are Blood Moon's. A late start there brings the missed gifts."""
    _check("mode", mode, NIGHT_MODES)
    if mode == Run.mode:
        return Run.start(CLASSIC, hall, seed, night, fast)
    _check("difficulty", difficulty, DIFFICULTIES)
    return HordeRun.start(
        BLOOD_MOON,
        hall,
        seed,
        night,
        fast,
        difficulty=BLOOD_MOON.difficulties[difficulty],
        daily=daily,
        gifts_due=min(night, BLOOD_MOON.last_night),
        gift_dice=Dice.seeded(seed, "gifts", night),
        relic_dice=Dice.seeded(seed, "relics"),
    )


def restore_run(snapshot: object, hall: HallPlan = HALL) -> Run:
    """The run that gave this `Run.snapshot()`. Raises `DataError` for anything else."""
    data = check_header(snapshot, SNAPSHOT_FORMAT, SNAPSHOT_VERSION)
    _check("mode", data.get("mode"), NIGHT_MODES)
    if data["mode"] == Run.mode:
        return Run.restore(CLASSIC, hall, data.get("state"))
    tables: Tables = {Relic: BLOOD_MOON.relics, Difficulty: BLOOD_MOON.difficulties}
    return HordeRun.restore(BLOOD_MOON, hall, data.get("state"), tables)


def daily_seed(day: date) -> int:
    """The seed that everyone shares on a day: 25 December 2026 is 20261225."""
    return day.year * 10_000 + day.month * 100 + day.day


def _check(name: str, value: object, known: tuple[str, ...]) -> None:
    if value not in known:
        raise DataError(f"{name}: expected {' or '.join(known)}, found {shown(value)}")
