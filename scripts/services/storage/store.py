"""Everything kept in one player's folder."""

import os
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, Generic, TypeVar

from rules.core import NewerVersionError, decode, encode
from rules.core.formats import Format, Json, only_new_fields
from rules.progress import Gains, Progress
from rules.progress.judge import Judge, may_earn
from rules.progress.ledger import Ledger
from rules.runs.options import RunSummary
from rules.runs.registry import MODES, mode_of
from rules.runs.session import Session
from scripts.services.storage.disk import DiskFolder
from scripts.services.storage.document import Document, FileKind
from scripts.services.storage.folder import Folder
from scripts.services.storage.notice import Notice, bad_settings
from scripts.services.storage.progress import PROGRESS, ProgressFile, proven, today
from scripts.services.storage.records import ModeRecords, Records, dump_records, parse_records
from scripts.services.storage.settings import (
    DEFAULTS,
    Settings,
    checked,
    differences,
    parse_settings,
)

T = TypeVar("T")

SETTINGS = FileKind("settings", Format("count-dawn-settings"), parse_settings)
# In version 2 of these two, a run's summary has more fields, and a save has a ledger.
RECORDS = FileKind("records", Format("count-dawn-records", (only_new_fields,)), parse_records)
SAVES = Format("count-dawn-save", (only_new_fields,))  # The snapshot inside has its own version.


@dataclass(frozen=True, slots=True)
class _SavedRun(Generic[T]):
    summary: RunSummary
    state: T
    ledger: Ledger | None = None


@dataclass(slots=True)
class _Kept:
    """What has been stored so far about the run that is being played."""

    run: object
    id: str
    saved_at: int = 0  # Its tick. A run that has not begun must not replace an older one's save.
    recorded: set[str] = field(default_factory=set)  # Variants: a win, and what is played after it.
    is_best: bool = False
    earns: bool = True  # As its save said.
    ledger: Ledger | None = None  # From its save.
    judge: Judge | None = None  # While a person plays it, if it earns.
    credited: Progress | None = None  # What the judge had found when the player last got it.
    gains: Gains | None = None  # As they stood then.


class Store:
    """With no folder it stores nothing, and all but saves lasts only until the game closes."""

    def __init__(self, folder: Folder | Path | None, tell: Callable[[Notice], None]) -> None:
        self._tell = tell
        self.open(folder)

    def open(self, folder: Folder | str | Path | None) -> None:
        """Load from `folder` and save there from now on."""
        self.folder = DiskFolder(Path(folder)) if isinstance(folder, str | Path) else folder
        self._records: Records = {}
        self._playing: dict[str, RunSummary] = {}  # What this copy saved or loaded, by mode.
        self._kept: dict[str, _Kept] = {}
        self._progress = ProgressFile(self._document(PROGRESS))
        self._records_credited = False
        self.settings, problems = self.read(SETTINGS) or (DEFAULTS, [])
        if problems:
            self._tell(bad_settings(problems))

    def read(self, kind: FileKind[T]) -> T | None:
        return document.read() if (document := self._document(kind)) else None

    def update(self, kind: FileKind[T], change: Callable[[T | None], Json | None]) -> bool:
        """Store `change(what is there now)`, or remove the file for None. True if it was done."""
        return document.update(change) if (document := self._document(kind)) else False

    def change(self, **values: Any) -> None:
        """Apply and save these settings, leaving alone any that another copy has saved."""
        fit: Json = {name: checked(name, value) for name, value in values.items()}
        self.settings = replace(self.settings, **fit)

        def merged(stored: tuple[Settings, list[str]] | None) -> Json | None:
            return differences(replace(stored[0] if stored else DEFAULTS, **fit)) or None

        self.update(SETTINGS, merged)

    def saved_run(self, mode: str) -> RunSummary | None:
        """What Continue would resume."""
        saved = self.read(save_kind(mode, dict))
        return saved.summary if saved else None

    def resume(self, mode: str) -> Any:
        """The mode's saved run, or None. The player is told if there is one that cannot be used."""
        entry = mode_of(mode)
        saved = self.read(save_kind(mode, entry.restore))
        if saved is None:
            return None
        run, then = saved.state, saved.summary
        self._playing[mode] = then
        kept = _Kept(run, then.id or _new_id(), run.ticks, earns=then.earns, ledger=saved.ledger)
        if (now := entry.summary(run)).outcome != "stopped":
            kept.recorded.add(now.variant)  # A win goes on record before it is saved.
        self._kept[mode] = kept
        return run

    def follow(self, session: Session[Any]) -> None:
        """Judge a session's deeds from now on, if it may earn any. One that is not followed cannot.

        Raises `ContentError` if the mode's deeds do not fit its tables.
        """
        kept = self._kept_of(session)
        kept.earns = kept.earns and not session.automatic and may_earn(session.options)
        kept.judge = Judge.following(session, kept.ledger) if kept.earns else None
        kept.ledger = kept.judge.ledger if kept.judge else None

    def keep(self, session: Session[Any]) -> bool:
        """Store what has become of a session's run, at any moment and as often as you like.

        An ending goes on record once. The run is saved if it can be continued, and otherwise its
        save is dropped. True if its latest ending was a new best.
        """
        run, kept = session.run, self._kept_of(session)
        self._credit(kept)  # First, so that no save or record is ever ahead of the progress.
        now = replace(session.summary(), id=kept.id, earns=kept.judge is not None)
        ledger = kept.judge.ledger if kept.judge else None
        if now.outcome != "stopped" and now.variant not in kept.recorded:
            kept.recorded.add(now.variant)
            kept.is_best = self._record(_dated(now))
        if not session.mode.can_continue(run):
            self._drop_save(run.mode)
        elif run.ticks != kept.saved_at and self.save_run(now, session.snapshot(), ledger):
            kept.saved_at = run.ticks
        return kept.is_best

    def progress(self) -> Progress:
        """The player's, with all that their records prove, and with the setting that opens all.

        This reads a file, so ask once for a screen.
        """
        self._credit_records()
        return replace(self._progress.read(), all_open=self.settings.open_everything)

    def grant(self, progress: Progress) -> None:
        """Add to the player's progress, and store it with all that their records prove."""
        self._credit_records()
        self._progress.add(progress)
        self._progress.save()

    def gains(self, session: Session[Any]) -> Gains:
        """What the session's run has brought the player so far."""
        kept = self._kept.get(session.mode.key)
        if not (kept and kept.judge and kept.run is session.run):
            return Gains(earns=False)
        self._credit(kept)
        kept.gains = kept.gains or kept.judge.gains(self.progress())
        return kept.gains

    def save_run(self, run: RunSummary, snapshot: Json, ledger: Ledger | None = None) -> bool:
        """Keep `snapshot` for Continue. An unfinished run that it replaces goes on record."""

        def unless_newer(stored: Json) -> Json:
            theirs, ours = stored.get("version"), snapshot.get("version")
            if isinstance(theirs, int) and isinstance(ours, int) and theirs > ours:
                raise NewerVersionError(f"its run has version {theirs}; this game writes {ours}")
            return stored

        mine, left = self._playing.get(run.mode), None

        def replacing(stored: _SavedRun[Json] | None) -> Json:
            nonlocal left
            left = stored.summary if stored else None
            return _run_body(_SavedRun(_dated(run), snapshot, ledger))

        if not self.update(save_kind(run.mode, unless_newer), replacing):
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
        return self._read_records().get(mode, ModeRecords())

    def _document(self, kind: FileKind[T]) -> Document[T] | None:
        return Document(self.folder, kind, self._tell) if self.folder else None

    def _kept_of(self, session: Session[Any]) -> _Kept:
        run, kept = session.run, self._kept.get(session.mode.key)
        if kept is None or kept.run is not run:
            kept = self._kept[run.mode] = _Kept(run, _new_id())
            self._playing.pop(run.mode, None)
        return kept

    def _credit(self, kept: _Kept) -> None:
        if not (judge := kept.judge):
            return
        found = judge.ledger.progress(judge.mode)
        if found != kept.credited:  # Most moves find nothing, and then no file is read.
            kept.credited, kept.gains = found, None
            self._progress.add(judge.credit(replace(self.progress(), all_open=False), today()))
        self._progress.save()

    def _credit_records(self) -> None:
        if not self._records_credited:
            self._records_credited = True
            self._progress.read()
            self._progress.add(proven(self._read_records()))

    def _drop_save(self, mode: str) -> None:
        """The one that this copy of the game loaded or wrote, and never another copy's."""
        mine = self._playing.pop(mode, None)

        def unless_mine(saved: _SavedRun[Json] | None) -> Json | None:
            if saved is None or (mine and saved.summary.is_same_run(mine)):
                return None
            return _run_body(saved)

        if mine:
            self.update(save_kind(mode, dict), unless_mine)

    def _record(self, run: RunSummary) -> bool:
        # It may be a save from before there were deeds, and it may push out a record from then.
        self.grant(proven({run.mode: ModeRecords(recent=(run,))}))
        before = self._records

        def added(stored: Records | None) -> Json:
            nonlocal before
            before = stored or before
            return dump_records(_with_run(before, run))

        self.update(RECORDS, added)
        self._records = _with_run(before, run)
        return before.get(run.mode, ModeRecords()).is_beaten_by(run)

    def _read_records(self) -> Records:
        self._records = self.read(RECORDS) or self._records
        return self._records


def file_kinds() -> dict[str, FileKind[Any]]:
    """Every file of a profile, by its name less `.json`."""
    saves = {mode: save_kind(mode, mode_of(mode).restore) for mode in MODES}
    return {"settings": SETTINGS, "records": RECORDS, "progress": PROGRESS, **saves}


def save_kind(mode: str, restore: Callable[[Json], T]) -> FileKind[_SavedRun[T]]:
    """`restore` is given the snapshot. Its ValueError means damage, unless it is a ContentError."""

    def parse(body: Json) -> _SavedRun[T]:
        summary = decode(RunSummary, body.get("summary"), where="summary")
        snapshot = body.get("state")
        if summary.mode != mode:
            raise ValueError(f"it holds a run of another mode than {mode}")
        if not isinstance(snapshot, dict):
            raise ValueError("state must be a table")
        ledger = decode(Ledger, body["ledger"], where="ledger") if "ledger" in body else None
        return _SavedRun(summary, restore(snapshot), ledger)

    return FileKind(mode, SAVES, parse, indent=None)


def _run_body(saved: _SavedRun[Json]) -> Json:
    ledger = {"ledger": encode(saved.ledger)} if saved.ledger else {}
    return {"summary": encode(saved.summary), "state": saved.state, **ledger}


def _with_run(records: Records, run: RunSummary) -> Records:
    return {**records, run.mode: records.get(run.mode, ModeRecords()).after(run)}


def _dated(run: RunSummary) -> RunSummary:
    return replace(run, date=run.date or today())


def _new_id() -> str:
    return os.urandom(8).hex()
