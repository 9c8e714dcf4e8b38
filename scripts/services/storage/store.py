"""Everything kept in one player's folder."""

import os
import time
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, Generic, TypeVar

from rules.core import NewerVersionError, decode, encode
from rules.core.formats import Format, Json, only_new_fields
from rules.runs.options import RunSummary
from rules.runs.registry import MODES, mode_of
from rules.runs.session import Session
from scripts.services.storage.disk import DiskFolder
from scripts.services.storage.document import Document, FileKind
from scripts.services.storage.folder import Folder
from scripts.services.storage.notice import Notice, bad_settings
from scripts.services.storage.records import ModeRecords, Records, dump_records, parse_records
from scripts.services.storage.settings import (
    DEFAULTS,
    Settings,
    checked,
    differences,
    parse_settings,
)

T = TypeVar("T")

SETTINGS = FileKind(Format("count-dawn-settings"), parse_settings)
# In version 2 of these two, a run's summary has its edition, options and id.
RECORDS = FileKind(Format("count-dawn-records", (only_new_fields,)), parse_records)
SAVES = Format("count-dawn-save", (only_new_fields,))  # The snapshot inside has its own version.


@dataclass(frozen=True, slots=True)
class _SavedRun(Generic[T]):
    summary: RunSummary
    state: T


@dataclass(slots=True)
class _Kept:
    """What has been stored so far about the run that is being played."""

    run: object
    id: str
    saved_at: int = 0  # Its tick. A run that has not begun must not replace an older one's save.
    recorded: set[str] = field(default_factory=set)  # Variants: a win, and what is played after it.
    is_best: bool = False


class Store:
    """With no folder it stores nothing: settings and records last until the game closes."""

    def __init__(self, folder: Folder | Path | None, tell: Callable[[Notice], None]) -> None:
        self.folder = DiskFolder(folder) if isinstance(folder, Path) else folder
        self._tell = tell
        self._records: Records = {}
        self._playing: dict[str, RunSummary] = {}  # What this copy saved or loaded, by mode.
        self._kept: dict[str, _Kept] = {}
        self.settings = self._read_settings()

    def change(self, **values: Any) -> None:
        """Apply and save these settings, leaving alone any that another copy has saved."""
        fit: Json = {name: checked(name, value) for name, value in values.items()}
        self.settings = replace(self.settings, **fit)

        def merged(stored: tuple[Settings, list[str]] | None) -> Json | None:
            return differences(replace(stored[0] if stored else DEFAULTS, **fit)) or None

        if document := self.document("settings", SETTINGS):
            document.update(merged)

    def saved_run(self, mode: str) -> RunSummary | None:
        """What Continue would resume."""
        saved = self._read_run(mode, _as_is)
        return saved.summary if saved else None

    def resume(self, mode: str) -> Any:
        """The mode's saved run, or None. The player is told if there is one that cannot be used."""
        entry = mode_of(mode)
        run = self.load_run(mode, entry.restore)
        if run is not None:
            kept = self._kept[mode] = _Kept(run, self._playing[mode].id or _new_id(), run.ticks)
            if (now := entry.summary(run)).outcome != "stopped":
                kept.recorded.add(now.variant)  # A win goes on record before it is saved.
        return run

    def keep(self, session: Session[Any]) -> bool:
        """Store what has become of a session's run, at any moment and as often as you like.

        An ending goes on record once. The run is saved if it can be continued, and otherwise its
        save is dropped. True if its latest ending was a new best.
        """
        run, kept = session.run, self._kept.get(session.mode.key)
        if kept is None or kept.run is not run:
            kept = self._kept[run.mode] = _Kept(run, _new_id())
            self._playing.pop(run.mode, None)
        now = replace(session.summary(), id=kept.id)
        if now.outcome != "stopped" and now.variant not in kept.recorded:
            kept.recorded.add(now.variant)
            kept.is_best = self._record(_dated(now))
        if not session.mode.can_continue(run):
            self._drop_save(run.mode)
        elif run.ticks != kept.saved_at and self.save_run(now, session.snapshot()):
            kept.saved_at = run.ticks
        return kept.is_best

    def load_run(self, mode: str, restore: Callable[[Json], T]) -> T | None:
        """`restore(the saved snapshot)`. A ValueError means damage, unless it is a ContentError."""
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

        document = self.document(run.mode, _save_kind(run.mode, unless_newer))
        if document is None:
            return False
        mine, left = self._playing.get(run.mode), None

        def replacing(stored: _SavedRun[Json] | None) -> Json:
            nonlocal left
            left = stored.summary if stored else None
            return _run_body(_dated(run), snapshot)

        if not document.update(replacing):
            return False
        self._playing[run.mode] = run
        # A resumed save of version 1 is given an id only now, so it is known by `mine`.
        replaced = left and not (run.id and left == mine) and not left.is_same_run(run)
        if left and replaced and left.score and left.outcome == "stopped":
            self._record(left)
        return True

    def finish_run(self, run: RunSummary) -> bool:
        """Put an ended run on record and drop its save. True if it is a new best."""
        is_best = self._record(_dated(run))
        self._drop_save(run.mode)
        return is_best

    def records(self, mode: str) -> ModeRecords:
        if document := self.document("records", RECORDS):
            self._records = document.read() or self._records
        return self._records.get(mode, ModeRecords())

    def _drop_save(self, mode: str) -> None:
        """The one that this copy of the game loaded or wrote, and never another copy's."""
        mine = self._playing.pop(mode, None)

        def unless_mine(saved: _SavedRun[Json] | None) -> Json | None:
            if saved is None or (mine and saved.summary.is_same_run(mine)):
                return None
            return _run_body(saved.summary, saved.state)

        document = self.document(mode, _save_kind(mode, _as_is))
        if document and mine:
            document.update(unless_mine)

    def _record(self, run: RunSummary) -> bool:
        before = self._records

        def added(stored: Records | None) -> Json:
            nonlocal before
            before = stored or before
            return dump_records(_with_run(before, run))

        if document := self.document("records", RECORDS):
            document.update(added)
        self._records = _with_run(before, run)
        return before.get(run.mode, ModeRecords()).is_beaten_by(run)

    def _read_settings(self) -> Settings:
        document = self.document("settings", SETTINGS)
        settings, problems = (document and document.read()) or (DEFAULTS, [])
        if problems:
            self._tell(bad_settings(problems))
        return settings

    def _read_run(self, mode: str, restore: Callable[[Json], T]) -> _SavedRun[T] | None:
        document = self.document(mode, _save_kind(mode, restore))
        return document.read() if document else None

    def document(self, name: str, kind: FileKind[T]) -> Document[T] | None:
        return Document(self.folder, f"{name}.json", kind, self._tell) if self.folder else None


def file_kinds() -> dict[str, FileKind[Any]]:
    """Every file of a profile, by its name less `.json`."""
    saves = {mode: _save_kind(mode, mode_of(mode).restore) for mode in MODES}
    return {"settings": SETTINGS, "records": RECORDS, **saves}


def _save_kind(mode: str, restore: Callable[[Json], T]) -> FileKind[_SavedRun[T]]:
    def parse(body: Json) -> _SavedRun[T]:
        summary = decode(RunSummary, body.get("summary"), where="summary")
        snapshot = body.get("state")
        if summary.mode != mode:
            raise ValueError(f"it holds a run of another mode than {mode}")
        if not isinstance(snapshot, dict):
            raise ValueError("state must be a table")
        return _SavedRun(summary, restore(snapshot))

    return FileKind(SAVES, parse, indent=None)


def _run_body(run: RunSummary, snapshot: Json) -> Json:
    return {"summary": encode(run), "state": snapshot}


def _with_run(records: Records, run: RunSummary) -> Records:
    return {**records, run.mode: records.get(run.mode, ModeRecords()).after(run)}


def _dated(run: RunSummary) -> RunSummary:
    return replace(run, date=run.date or time.strftime("%Y-%m-%d"))


def _new_id() -> str:
    return os.urandom(8).hex()


def _as_is(snapshot: Json) -> Json:
    return snapshot
