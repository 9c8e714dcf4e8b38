"""The Profile autoload: the player's settings, saved runs, records and progress."""

from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from godot import OS, Node, exposed, signal

from rules.progress import Gains, Progress
from rules.runs.options import RunSummary
from rules.runs.session import Session
from scripts.services.autoload import autoload
from scripts.services.browser import LocalStorage, page
from scripts.services.storage import profile_file, replaced
from scripts.services.storage.folder import Folder
from scripts.services.storage.notice import Notice, Trouble
from scripts.services.storage.records import ModeRecords
from scripts.services.storage.settings import DEFAULTS, Settings
from scripts.services.storage.store import Store


@exposed
class Profile(Node):
    changed = signal()  # Read `settings` again.
    replaced = signal()  # Every file may be different: saved runs and records too.
    troubled = signal()  # `take_notices` has something to show.

    def __init__(self) -> None:
        super().__init__()
        self._notices: list[Notice] = []
        self._told: set[Notice] = set()
        self._troubles = 0
        self.store = Store(None, self.tell)

    def open(self, folder: Folder | str | Path | None) -> None:
        """Load from `folder` and save there from now on. With None, nothing is stored."""
        self.store = Store(Path(folder) if isinstance(folder, str) else folder, self.tell)
        browser = page()
        if browser and self.settings.fullscreen != browser.ask("isFullscreen"):
            self.store.change(fullscreen=not self.settings.fullscreen)  # Only a press may ask.
        if browser and folder and (refusal := browser.ask("refusal")):
            self.tell(Notice(Trouble.NO_STORAGE, "", refusal.rstrip(".")))
        self.changed.emit()

    def dump(self) -> bytes:
        """The whole profile, as the content of one file."""
        return profile_file.dump_profile(self.store)

    def load(self, content: bytes) -> None:
        """Take a dumped profile for this one. Raises `DataError` or `OSError`."""
        try:
            profile_file.load_profile(self.store, content)
        finally:
            self.open(self.store.folder)
            self.replaced.emit()

    def last_replaced(self) -> bytes | None:
        """What `load` takes to undo the last `load`."""
        with suppress(OSError, ValueError):
            return replaced.last_replaced(self.store.folder) if self.store.folder else None
        return None

    @property
    def settings(self) -> Settings:
        return self.store.settings

    @property
    def plays_cold_open(self) -> bool:
        return not (self.settings.cold_open_once and self.settings.cold_open_seen)

    def change(self, **values: Any) -> None:
        """Apply and save settings by name: `change(shake=0.0)`."""
        if any(getattr(self.settings, name) != value for name, value in values.items()):
            self.store.change(**values)
            self.changed.emit()

    def reset(self, *names: str) -> None:
        self.change(**{name: getattr(DEFAULTS, name) for name in names})

    def note_cold_open_seen(self) -> None:
        self.change(cold_open_seen=True)

    def saved_run(self, mode: str) -> RunSummary | None:
        """What Continue would resume in `mode`."""
        return self.store.saved_run(mode)

    def resume(self, mode: str) -> Any:
        """The mode's saved run, or None."""
        self._told.clear()  # Each time that Continue fails, the player is owed the reason.
        return self.store.resume(mode)

    def follow(self, session: Session[Any]) -> None:
        """Judge its deeds from now on, if a person plays it. Raises `ContentError`."""
        self.store.follow(session)

    def keep(self, session: Session[Any]) -> bool:
        """Save the run, or put its ending on record, once. True if that ending was a new best."""
        troubles = self._troubles
        is_best = self.store.keep(session)
        if self._troubles == troubles:
            self._told.clear()  # Should saving fail again later, that is news.
        return is_best

    def finish_run(self, run: RunSummary) -> bool:
        """Put a summary on record, as a stage does. It earns nothing. True if it is a new best."""
        return self.store.finish_run(replace(run, earns=False))

    def records(self, mode: str) -> ModeRecords:
        return self.store.records(mode)

    def progress(self) -> Progress:
        """As it is now. This reads a file, so ask once for a screen."""
        return self.store.progress()

    def gains(self, session: Session[Any]) -> Gains:
        """What the session's run has earned, and the nearest deeds next."""
        return self.store.gains(session)

    def grant(self, progress: Progress) -> None:
        """Add to the player's progress, as a stage does."""
        self.store.grant(progress)

    def take_notices(self) -> list[Notice]:
        notices, self._notices = self._notices, []
        return notices

    def tell(self, notice: Notice) -> None:
        self._troubles += 1
        if notice not in self._told:  # A full disk fails at every move; once is enough to hear.
            self._told.add(notice)
            self._notices.append(notice)
            self.troubled.emit()


def profile() -> Profile:
    return autoload(Profile)


def default_folder() -> Folder | str:
    """Where this system keeps a game's files for the current user."""
    browser = page()
    return LocalStorage(browser) if browser else OS.get_user_data_dir()
