"""The Profile autoload: the player's settings, saved runs and records."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

from godot import OS, Node, exposed, signal

from rules.core.formats import Json
from rules.runs.options import RunSummary
from rules.runs.session import Session
from scripts.services.autoload import autoload
from scripts.services.storage.notice import Notice
from scripts.services.storage.records import ModeRecords
from scripts.services.storage.settings import DEFAULTS, Settings
from scripts.services.storage.store import Store

T = TypeVar("T")


@exposed
class Profile(Node):
    changed = signal()  # Read `settings` again.
    troubled = signal()  # `take_notices` has something to show.

    def __init__(self) -> None:
        super().__init__()
        self._notices: list[Notice] = []
        self._told: set[Notice] = set()
        self._store = Store(None, self.tell)

    def open(self, folder: str | Path | None) -> None:
        """Load from `folder` and save there from now on. With None, nothing is stored."""
        self._store = Store(None if folder is None else Path(folder), self.tell)
        self.changed.emit()

    @property
    def settings(self) -> Settings:
        return self._store.settings

    @property
    def plays_cold_open(self) -> bool:
        return not (self.settings.cold_open_once and self.settings.cold_open_seen)

    def change(self, **values: Any) -> None:
        """Apply and save settings by name: `change(shake=0.0)`."""
        if any(getattr(self.settings, name) != value for name, value in values.items()):
            self._store.change(**values)
            self.changed.emit()

    def reset(self, *names: str) -> None:
        self.change(**{name: getattr(DEFAULTS, name) for name in names})

    def note_cold_open_seen(self) -> None:
        self.change(cold_open_seen=True)

    def saved_run(self, mode: str) -> RunSummary | None:
        """What Continue would resume in `mode`."""
        return self._store.saved_run(mode)

    def resume(self, mode: str) -> Any:
        """The mode's saved run, or None."""
        return self._store.resume(mode)

    def keep(self, session: Session[Any]) -> bool:
        """Save the run, or put its ending on record, once. True if that ending was a new best."""
        return self._store.keep(session)

    def load_run(self, mode: str, restore: Callable[[Json], T]) -> T | None:
        """`restore(snapshot)`, or None. If `restore` raises ValueError, the backup is tried."""
        return self._store.load_run(mode, restore)

    def save_run(self, run: RunSummary, snapshot: Json) -> bool:
        """Keep `snapshot` for Continue. The player is told if that fails."""
        saved = self._store.save_run(run, snapshot)
        if saved:
            self._told.clear()  # Should saving fail again later, that is news.
        return saved

    def finish_run(self, run: RunSummary) -> bool:
        """Put an ended run on record and drop its save. True if it is a new best."""
        return self._store.finish_run(run)

    def records(self, mode: str) -> ModeRecords:
        return self._store.records(mode)

    def take_notices(self) -> list[Notice]:
        notices, self._notices = self._notices, []
        return notices

    def tell(self, notice: Notice) -> None:
        if notice not in self._told:  # A full disk fails at every move; once is enough to hear.
            self._told.add(notice)
            self._notices.append(notice)
            self.troubled.emit()


def profile() -> Profile:
    return autoload(Profile)


def default_folder() -> str:
    """Where this system keeps a game's files for the current user."""
    return OS.get_user_data_dir()
