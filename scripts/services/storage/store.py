"""Everything kept in one player's folder."""

import time
from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, Generic, TypeVar

from rules.core import NewerVersionError
from scripts.services.storage.disk import DiskFolder
from scripts.services.storage.document import Document, Format, Json
from scripts.services.storage.folder import Folder
from scripts.services.storage.notice import Notice, Trouble
from scripts.services.storage.records import (
    ModeRecords,
    Records,
    RunSummary,
    dump_records,
    dump_summary,
    parse_records,
    parse_summary,
)
from scripts.services.storage.settings import (
    DEFAULTS,
    Settings,
    checked,
    differences,
    parse_settings,
)

T = TypeVar("T")

SETTINGS = Format("count-dawn-settings", 1, parse_settings)
RECORDS = Format("count-dawn-records", 1, parse_records)
RUN_FORMAT = "count-dawn-save"
RUN_VERSION = 1  # Of the wrapping. The snapshot inside has a version of its own.


@dataclass(frozen=True, slots=True)
class _SavedRun(Generic[T]):
    summary: RunSummary
    state: T


class Store:
    """With no folder it stores nothing: settings and records last until the game closes."""

    def __init__(self, folder: Folder | Path | None, tell: Callable[[Notice], None]) -> None:
        self.folder = DiskFolder(folder) if isinstance(folder, Path) else folder
        self._tell = tell
        self._records: Records = {}
        self._playing: dict[str, RunSummary] = {}  # What this copy saved or loaded, by mode.
        self.settings = self._read_settings()

    def change(self, **values: Any) -> None:
        """Apply and save these settings, leaving alone any that another copy has saved."""
        fit: Json = {name: checked(name, value) for name, value in values.items()}
        self.settings = replace(self.settings, **fit)

        def merged(stored: tuple[Settings, list[str]] | None) -> Json | None:
            return differences(replace(stored[0] if stored else DEFAULTS, **fit)) or None

        if document := self._document("settings", SETTINGS):
            document.update(merged)

    def saved_run(self, mode: str) -> RunSummary | None:
        """What Continue would resume."""
        saved = self._read_run(mode, _as_is)
        return saved.summary if saved else None

    def load_run(self, mode: str, restore: Callable[[Json], T]) -> T | None:
        """`restore(the saved snapshot)`. If that raises ValueError, the file counts as damaged."""
        saved = self._read_run(mode, restore)
        if saved is None:
            return None
        self._playing[mode] = saved.summary
        return saved.state

    def save_run(self, run: RunSummary, snapshot: Json) -> bool:
        """Keep `snapshot` for Continue. An unfinished run that it replaces goes on record."""

        def unless_newer(stored: Json) -> Json:
            theirs, ours = stored.get("version"), snapshot.get("version")
            if isinstance(theirs, int) and isinstance(ours, int) and theirs > ours:
                raise NewerVersionError(f"its run has version {theirs}; this game writes {ours}")
            return stored

        document = self._document(run.mode, _run_format(run.mode, unless_newer))
        if document is None:
            return False
        mine = self._playing.get(run.mode)
        left = None if mine and mine.is_same_run(run) else document.read()
        saved = document.update(lambda _: _run_body(_dated(run), snapshot))
        if saved:
            self._playing[run.mode] = run
            if left and left.summary.score and not left.summary.is_same_run(run):
                self._record(left.summary)
        return saved

    def finish_run(self, run: RunSummary) -> bool:
        """Put an ended run on record and drop its save. True if it is a new best."""
        is_best = self._record(_dated(run))
        was_saved = self._playing.pop(run.mode, None) is not None

        def unless_ours(saved: _SavedRun[Json] | None) -> Json | None:
            if saved is None or saved.summary.is_same_run(run):
                return None
            return _run_body(saved.summary, saved.state)

        document = self._document(run.mode, _run_format(run.mode, _as_is))
        if document and was_saved:
            document.update(unless_ours)
        return is_best

    def records(self, mode: str) -> ModeRecords:
        if document := self._document("records", RECORDS):
            self._records = document.read() or self._records
        return self._records.get(mode, ModeRecords())

    def _record(self, run: RunSummary) -> bool:
        before = self._records

        def added(stored: Records | None) -> Json:
            nonlocal before
            before = stored or before
            return dump_records(_with_run(before, run))

        if document := self._document("records", RECORDS):
            document.update(added)
        self._records = _with_run(before, run)
        return before.get(run.mode, ModeRecords()).is_beaten_by(run)

    def _read_settings(self) -> Settings:
        document = self._document("settings", SETTINGS)
        settings, problems = (document and document.read()) or (DEFAULTS, [])
        if problems:
            self._tell(Notice(Trouble.BAD_SETTING, "settings.json", "; ".join(problems[:3])))
        return settings

    def _read_run(self, mode: str, restore: Callable[[Json], T]) -> _SavedRun[T] | None:
        document = self._document(mode, _run_format(mode, restore))
        return document.read() if document else None

    def _document(self, name: str, kind: Format[T]) -> Document[T] | None:
        return Document(self.folder, f"{name}.json", kind, self._tell) if self.folder else None


def _run_format(mode: str, restore: Callable[[Json], T]) -> Format[_SavedRun[T]]:
    def parse(body: Json) -> _SavedRun[T]:
        summary, snapshot = parse_summary(body.get("summary")), body.get("state")
        if summary.mode != mode:
            raise ValueError(f"it holds a run of another mode than {mode}")
        if not isinstance(snapshot, dict):
            raise ValueError("state must be a table")
        return _SavedRun(summary, restore(snapshot))

    return Format(RUN_FORMAT, RUN_VERSION, parse, indent=None)


def _run_body(run: RunSummary, snapshot: Json) -> Json:
    return {"summary": dump_summary(run), "state": snapshot}


def _with_run(records: Records, run: RunSummary) -> Records:
    return {**records, run.mode: records.get(run.mode, ModeRecords()).after(run)}


def _dated(run: RunSummary) -> RunSummary:
    return replace(run, date=run.date or time.strftime("%Y-%m-%d"))


def _as_is(snapshot: Json) -> Json:
    return snapshot
