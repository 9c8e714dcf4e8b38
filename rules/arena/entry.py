"""What the night modes' entries in the registry have in common."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from statistics import mean, median
from typing import Any, TypeVar

from rules.arena.events import Event, Outcome, Phase
from rules.arena.run import SNAPSHOTS, Run
from rules.core import IDLE, TICKS_PER_SECOND, InputFrame, require
from rules.core.codec import refuse
from rules.core.formats import Json
from rules.core.frame import AXIS
from rules.runs.options import Options, RunSummary
from rules.runs.protocol import Log, Mode

_R = TypeVar("_R", bound=Run)
_BUTTONS = ("strike", "strike_nearest", "dash", "ultimate", "summon")  # From the lowest bit.


class Frames:
    """A row is `[ticks, move_x, move_y, aim_x, aim_y, buttons]`."""

    name = "frames"
    most = 4 * 60 * 60 * TICKS_PER_SECOND
    idle: Any = IDLE

    def write(self, count: int, frame: InputFrame) -> list[Any]:
        buttons = sum(getattr(frame, name) << bit for bit, name in enumerate(_BUTTONS))
        return [[count, frame.move_x, frame.move_y, frame.aim_x, frame.aim_y, buttons]]

    def read(self, row: object, where: str) -> tuple[int, InputFrame]:
        if not isinstance(row, list) or len(row) != 6 or any(type(n) is not int for n in row):
            refuse(where, "six whole numbers", row)
        count, move_x, move_y, aim_x, aim_y, buttons = row
        require(count >= 1, where, "its count of ticks is below 1")
        require(max(map(abs, row[1:5])) <= AXIS, where, f"an axis is outside -{AXIS} to {AXIS}")
        require(0 <= buttons < 1 << len(_BUTTONS), where, "it presses an unknown button")
        pressed = (bool(buttons >> bit & 1) for bit in range(len(_BUTTONS)))
        return count, InputFrame(move_x, move_y, aim_x, aim_y, *pressed)


@dataclass
class NightLog(Log):
    """The seconds that each night's meter took to fill."""

    fills: dict[str, float] = field(default_factory=dict)
    hunting: bool = False

    def note(self, run: Run, events: list[Event]) -> None:
        if self.hunting and run.blood >= run.quota:
            self.fills[str(run.night)] = round(run.clock / TICKS_PER_SECOND, 2)
        self.hunting = run.phase is Phase.HUNT

    def extras(self) -> Json:
        return {"fill_seconds": self.fills}


class NightMode(Mode[_R]):
    inputs = Frames()
    snapshots = SNAPSHOTS
    averaged: tuple[str, ...] = ("nights_survived",)  # Keys of the report.
    log = NightLog

    def listing(self, edition: int | None = None) -> dict[str, list[str]]:
        breeds = self.library.load(edition).breeds
        return {
            "hunters": [key for key, breed in breeds.items() if not breed.boss],
            "bosses": [key for key, breed in breeds.items() if breed.boss],
        }

    def options_of(self, run: _R) -> Options:
        credited = run.phase in (Phase.SLEEP, Phase.WON)  # Tonight is among those survived.
        first = max(1, run.night - run.nights_survived + credited)
        return Options(run.seed, run.edition, first, run.fast)

    def summary(self, run: _R) -> RunSummary:
        kills, breeds = run.tally.kills, run.content.breeds
        bosses = sum(count for key, count in kills.items() if key in breeds and breeds[key].boss)
        tallies = {"hunters": sum(kills.values()) - bosses, "bosses": bosses}
        tallies["blood"] = run.tally.blood_drunk
        return RunSummary(run.mode, run.seed, run.nights_survived, run.outcome.value, "", tallies)

    def can_continue(self, run: _R) -> bool:
        return not run.over and run.outcome in (Outcome.STOPPED, Outcome.WON)

    def figures(self, logs: Sequence[NightLog]) -> Json:
        reports = [log.report for log in logs]
        fills: dict[str, list[float]] = {}
        for log in logs:
            for night, seconds in log.fills.items():
                fills.setdefault(night, []).append(seconds)
        return {
            "outcomes": dict(sorted(Counter(each["outcome"] for each in reports).items())),
            "median_nights_survived": median(each["nights_survived"] for each in reports),
            **{f"mean_{key}": round(mean(r[key] for r in reports), 2) for key in self.averaged},
            "median_fill_seconds": {night: round(median(each), 2) for night, each in fills.items()},
        }
