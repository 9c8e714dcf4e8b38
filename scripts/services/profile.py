"""The Profile autoload: the player's settings, saved runs, records and progress."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

from godot import OS, Node, exposed, signal

from rules.runs.session import Session
from scripts.services import browser
from scripts.services.autoload import autoload
from scripts.services.storage import profile_file, replaced
from scripts.services.storage.folder import Folder
from scripts.services.storage.notice import Notice, Trouble
from scripts.services.storage.settings import DEFAULTS
from scripts.services.storage.store import Store


@exposed
class Profile(Store, Node):
    """The player's `Store`, which signals its changes and holds its notices until they show."""

    changed = signal()  # Read `settings` again.
    replaced = signal()  # Every file may be different: saved runs and records too.
    troubled = signal()  # `take_notices` has something to show.

    def __init__(self) -> None:
        self._notices: list[Notice] = []
        self._told: set[Notice] = set()
        self._troubles = 0
        super().__init__(None, self.tell)

    def open(self, folder: Folder | str | Path | None) -> None:
        super().open(folder)
        if browser.IN_BROWSER and self.settings.fullscreen != browser.ask("isFullscreen"):
            super().change(fullscreen=not self.settings.fullscreen)  # Only a press may ask.
        if folder and (refusal := browser.ask("refusal")):
            self.tell(Notice(Trouble.NO_STORAGE, "", refusal.rstrip(".")))
        self.changed.emit()

    def load(self, content: bytes) -> None:
        """Take a dumped profile for this one. Raises `DataError` or `OSError`."""
        try:
            profile_file.load_profile(self, content)
        finally:
            self.open(self.folder)
            self.replaced.emit()

    def last_replaced(self) -> bytes | None:
        """What `load` takes to undo the last `load`."""
        with suppress(OSError, ValueError):
            return replaced.last_replaced(self.folder) if self.folder else None
        return None

    def change(self, **values: Any) -> None:
        """Apply and save settings by name: `change(shake=0.0)`."""
        if any(getattr(self.settings, name) != value for name, value in values.items()):
            super().change(**values)
            self.changed.emit()

    def watch(self, show: Callable[[], None]) -> None:
        """Call `show` now, and after every change."""
        self.changed.connect(show)
        show()

    def reset(self, *names: str) -> None:
        self.change(**{name: getattr(DEFAULTS, name) for name in names})

    def resume(self, mode: str) -> Any:
        self._told.clear()  # Each time that Continue fails, the player is owed the reason.
        return super().resume(mode)

    def keep(self, session: Session[Any]) -> bool:
        troubles = self._troubles
        is_best = super().keep(session)
        if self._troubles == troubles:
            self._told.clear()  # Should saving fail again later, that is news.
        return is_best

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
    return browser.LocalStorage() if browser.IN_BROWSER else OS.get_user_data_dir()
