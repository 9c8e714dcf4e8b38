"""Times the project's Python functions for the editor's Profiler tab, with `cProfile`'s core."""

import os
from collections import defaultdict
from typing import Any

import _godot

from .. import importer

_RUNTIME = os.path.dirname(importer.__file__)
_MICROSECONDS = 1e6


class Profiler:
    def __init__(self) -> None:
        self._timer: Any = None
        self._totals: defaultdict[str, list[float]] = defaultdict(lambda: [0, 0, 0])

    def start(self) -> None:
        import cProfile

        self.stop()
        self._totals.clear()
        self._timer = cProfile.Profile()
        self._timer.enable(builtins=False)

    def stop(self) -> None:
        if self._timer is not None:
            self._timer.disable()
            self._timer = None

    def write_frame(self, records: int, room: int) -> int:
        """What ran since the last call. Returns how many of the engine's records it filled."""
        if self._timer is None:
            return 0
        self._timer.disable()
        rows = dict(_row(each) for each in self._timer.getstats() if _is_ours(each.code))
        self._timer.clear()
        for signature, row in rows.items():
            totals = self._totals[signature]
            totals[:] = map(sum, zip(totals, row, strict=True))
        written = _write(rows, records, room)
        self._timer.enable(builtins=False)
        return written

    def write_totals(self, records: int, room: int) -> int:
        return _write(self._totals, records, room)


def _is_ours(code: Any) -> bool:
    return str(code.co_filename).startswith(importer.ROOT)


def _row(entry: Any) -> tuple[str, list[float]]:
    """A library has no row, so its time counts as its caller's own, as the engine's does."""
    code = entry.code
    in_libraries = sum(
        call.totaltime
        for call in entry.calls or ()
        if not call.code.co_filename.startswith((importer.ROOT, _RUNTIME))
    )
    signature = f"{code.co_filename}::{code.co_firstlineno}::{code.co_qualname}"
    return signature, [entry.callcount, entry.totaltime, entry.inlinetime + in_libraries]


def _write(rows: dict[str, list[float]], records: int, room: int) -> int:
    slowest = sorted(rows.items(), key=lambda row: -row[1][1])[:room]
    for index, (signature, (calls, total, own)) in enumerate(slowest):
        times = round(total * _MICROSECONDS), round(own * _MICROSECONDS)
        _godot.write_profile(records, index, signature, int(calls), *times)
    return len(slowest)
