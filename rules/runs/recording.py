"""Recordings: how a run began, and the input frame of every tick since."""

import json
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import repeat
from os import PathLike
from pathlib import Path
from typing import Any

from rules.arena.hall import HallPlan
from rules.arena.run import Run
from rules.content.hall import HALL
from rules.core import TICKS_PER_SECOND, DataError, InputFrame, check_header, read_json
from rules.core.frame import AXIS
from rules.core.reading import shown
from rules.runs.registry import restore_run

REPLAY_FORMAT = "count-dawn-replay"
REPLAY_VERSION = 1
MAX_REPLAY_BYTES = 32 * 1024 * 1024
MAX_REPLAY_TICKS = 4 * 60 * 60 * TICKS_PER_SECOND  # Four hours, which always fit in those bytes.
_BUTTONS = ("strike", "strike_nearest", "dash", "ultimate", "summon")  # From the lowest bit.


@dataclass(slots=True)
class Recording:
    """The start is a whole snapshot, so a run that was resumed records like a new one."""

    start: dict[str, Any]
    spans: list[tuple[int, InputFrame]] = field(default_factory=list)  # Ticks, and their frame.
    ticks: int = 0

    @property
    def mode(self) -> str:
        return str(self.start["mode"])

    def add(self, frame: InputFrame) -> None:
        """Append a tick. A recording that has reached its limit stays as it is."""
        if self.ticks >= MAX_REPLAY_TICKS:
            return
        self.ticks += 1
        if self.spans and self.spans[-1][1] == frame:
            self.spans[-1] = (self.spans[-1][0] + 1, frame)
        else:
            self.spans.append((1, frame))

    def frames(self) -> Iterator[InputFrame]:
        for count, frame in self.spans:
            yield from repeat(frame, count)

    def new_run(self, hall: HallPlan = HALL) -> Run:
        return restore_run(self.start, hall)

    def to_data(self) -> dict[str, Any]:
        return {
            "format": REPLAY_FORMAT,
            "version": REPLAY_VERSION,
            "mode": self.mode,
            "seed": self.start["state"]["seed"],
            "start": self.start,
            "frames": [_row_of(count, frame) for count, frame in self.spans],
        }

    @classmethod
    def from_data(cls, data: object) -> "Recording":
        data = check_header(data, REPLAY_FORMAT, REPLAY_VERSION)
        try:
            run = restore_run(data.get("start"))
        except DataError as error:
            raise type(error)(f"start: {error}") from None
        for key, started in (("mode", run.mode), ("seed", run.seed)):
            if data.get(key) != started:
                raise DataError(f"{key}: {shown(data.get(key))} is not its start's {started}")
        rows = data.get("frames")
        if not isinstance(rows, list):
            raise DataError(f"frames: expected a list, found {shown(rows)}")
        recording = cls(run.snapshot())
        for index, row in enumerate(rows):
            recording.spans.append(_span_of(row, index))
            recording.ticks += row[0]
            if recording.ticks > MAX_REPLAY_TICKS:
                raise DataError(f"frames: they pass the limit of {MAX_REPLAY_TICKS:,} ticks")
        return recording

    def save(self, path: str | PathLike[str]) -> None:
        text = json.dumps(self.to_data(), separators=(",", ":"))
        Path(path).write_text(text + "\n", encoding="utf-8")


def load_replay_data(path: str | PathLike[str]) -> dict[str, Any]:
    """A replay file of any mode, with its header checked. Raises `DataError` alone."""
    try:
        data = read_json(path, max_bytes=MAX_REPLAY_BYTES)
    except OSError as error:
        raise DataError(f"it cannot be read ({error.strerror})") from None
    return check_header(data, REPLAY_FORMAT, REPLAY_VERSION)


def load_recording(path: str | PathLike[str]) -> Recording:
    """A night mode's replay file. Raises `DataError` alone."""
    return Recording.from_data(load_replay_data(path))


def _row_of(count: int, frame: InputFrame) -> list[int]:
    buttons = sum(getattr(frame, name) << bit for bit, name in enumerate(_BUTTONS))
    return [count, frame.move_x, frame.move_y, frame.aim_x, frame.aim_y, buttons]


def _span_of(row: object, index: int) -> tuple[int, InputFrame]:
    if not isinstance(row, list) or len(row) != 6 or any(type(each) is not int for each in row):
        raise DataError(f"frames[{index}]: expected six whole numbers, found {shown(row)}")
    count, move_x, move_y, aim_x, aim_y, buttons = row
    if count < 1:
        raise DataError(f"frames[{index}]: its count of ticks is below 1")
    if max(abs(move_x), abs(move_y), abs(aim_x), abs(aim_y)) > AXIS:
        raise DataError(f"frames[{index}]: an axis is outside -{AXIS} to {AXIS}")
    if not 0 <= buttons < 1 << len(_BUTTONS):
        raise DataError(f"frames[{index}]: it presses an unknown button")
    pressed = (bool(buttons >> bit & 1) for bit in range(len(_BUTTONS)))
    return count, InputFrame(move_x, move_y, aim_x, aim_y, *pressed)
