"""Recordings: how a run began, every input since, and the report that it came to."""

import json
from dataclasses import dataclass, field
from itertools import groupby
from os import PathLike
from typing import Any

from rules.core import DataError, read_json, require
from rules.core.codec import refuse
from rules.core.formats import Format, Json
from rules.core.reading import shown
from rules.core.writing import write_file
from rules.runs.protocol import Mode
from rules.runs.registry import mode_of

MAX_BYTES = 32 * 1024 * 1024  # The longest recording of any mode fits.

# Version 2 gives every mode a snapshot as its start, and adds `fingerprint` and `report`.
RECORDINGS = Format(
    "count-dawn-replay", (lambda data: mode_of(data.get("mode")).upgrade_recording(data),)
)


@dataclass(slots=True)
class Recording:
    """The start is a whole snapshot, so a run that was resumed records like a new one."""

    mode: Mode[Any]
    start: Json
    inputs: list[Any] = field(default_factory=list)  # One for each tick.
    report: Json | None = None  # Version 1 had none.

    @property
    def full(self) -> bool:
        return len(self.inputs) >= self.mode.inputs.most

    def add(self, given: Any) -> None:
        """An input that is held is kept only once, however many ticks it lasts."""
        held = self.inputs and self.inputs[-1] == given
        self.inputs.append(self.inputs[-1] if held else given)

    def new_run(self) -> Any:
        try:
            return self.mode.restore(self.start)
        except DataError as error:
            raise type(error)(f"start: {error}") from None

    def to_data(self) -> Json:
        mode = self.mode
        spans = ((len(list(ticks)), given) for given, ticks in groupby(self.inputs))
        return RECORDINGS.stamped(
            {
                "mode": mode.key,
                "seed": self.start[mode.state_name]["seed"],
                "fingerprint": self.start.get("fingerprint"),
                "report": self.report,
                "start": self.start,
                mode.inputs.name: [row for span in spans for row in mode.inputs.write(*span)],
            }
        )

    @classmethod
    def from_data(cls, data: object) -> "Recording":
        data = RECORDINGS.upgraded(data)
        mode = mode_of(data.get("mode"))
        recording = cls(mode, data.get("start", {}), report=data.get("report"))
        run, inputs = recording.new_run(), mode.inputs
        seed, rows = data.get("seed"), data.get(inputs.name)
        require(seed == run.seed, "seed", f"{shown(seed)} is not its start's {run.seed}")
        require(isinstance(recording.report, dict | None), "report", "expected an object")
        if not isinstance(rows, list):
            refuse(inputs.name, "a list", rows)
        for index, row in enumerate(rows):
            count, given = inputs.read(row, f"{inputs.name}[{index}]")
            if len(recording.inputs) + count > inputs.most:
                raise DataError(f"{inputs.name}: they pass the limit of {inputs.most:,} ticks")
            recording.inputs += [given] * count
        return recording

    def save(self, path: str | PathLike[str]) -> None:
        """Whole or not at all: if it raises `OSError`, a file that was there is unharmed."""
        write_file(path, json.dumps(self.to_data(), separators=(",", ":")) + "\n")

    def mismatch(self, report: Json, edition: int) -> str | None:
        """Why the report of a finished replay cannot be taken for the recorded run's."""
        changed = self.mode.library.differs(edition, self.start.get("fingerprint"))
        cause = f"; the content of edition {edition} has changed since" if changed else ""
        if self.report is None:
            return f"it may have played differently{cause}" if changed else None
        for key, then in self.report.items():
            if report.get(key) != then:
                now = f"{shown(key)} was {shown(then)} and is now {shown(report.get(key))}"
                return f"it played differently: {now}{cause}"
        return None


def load_recording(path: str | PathLike[str]) -> Recording:
    """A replay file of any mode. Raises `DataError` alone."""
    try:
        return Recording.from_data(read_json(path, max_bytes=MAX_BYTES))
    except OSError as error:
        raise DataError(f"it cannot be read ({error.strerror})") from None
