"""One versioned JSON file and its backup."""

import json
from collections.abc import Callable
from contextlib import ExitStack, suppress
from dataclasses import dataclass
from typing import Generic, TypeVar

from rules.core.formats import Format, Json
from rules.core.reading import MAX_BYTES, ContentError, NewerVersionError, parse_json
from scripts.services.storage.folder import Folder, unused_name
from scripts.services.storage.notice import Notice, Trouble

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class FileKind(Generic[T]):
    """`parse` is given the newest version, and raises ValueError at what it cannot use."""

    name: str  # Less `.json`.
    format: Format
    parse: Callable[[Json], T]
    indent: int | None = 2

    def body_of(self, whole: object) -> Json:
        """What follows a file's header, in the newest version."""
        upgraded = self.format.upgraded(whole)
        return {key: value for key, value in upgraded.items() if key not in ("format", "version")}


class Document(Generic[T]):
    """Never raises over the state of the disk: trouble goes to `tell`, and the game goes on.

    The backup is a second copy of the latest content, so falling back on it loses nothing.
    """

    def __init__(self, folder: Folder, kind: FileKind[T], tell: Callable[[Notice], None]) -> None:
        self._folder = folder
        self._name = f"{kind.name}.json"
        self._backup = f"{self._name}.bak"
        self._kind = kind
        self._tell = tell

    def read(self) -> T | None:
        """The file's content, else its backup's, else None."""
        if not self._exists():
            return None
        with ExitStack() as turn:
            may_mend = False
            with suppress(OSError):  # A folder that cannot be written can still be read.
                turn.enter_context(self._folder.turn())
                self._folder.sweep(self._name)
                may_mend = True
            try:
                return self._load(may_mend)
            except NewerVersionError as error:
                self._tell(Notice(Trouble.NEWER, self._name, str(error)))
            except ContentError as error:
                self._tell(Notice(Trouble.UNFIT, self._name, str(error)))
            except OSError as error:
                self._tell(Notice(Trouble.UNREADABLE, self._name, _cause(error)))
        return None

    def update(self, change: Callable[[T | None], Json | None]) -> bool:
        """Store `change(what is there now)`, or remove the file for None. True if it was done.

        No other copy of the game can come between the reading and the writing.
        """
        try:
            with self._folder.turn():
                body = change(self._load(may_mend=True))
                if body is None:
                    self._folder.remove(self._backup)  # First, or it would come back.
                    self._folder.remove(self._name)
                else:
                    self._write(body)
        except NewerVersionError as error:
            self._tell(Notice(Trouble.NEWER, self._name, str(error)))
            return False
        except OSError as error:
            self._tell(Notice(Trouble.NOT_SAVED, self._name, _cause(error)))
            return False
        return True

    def _exists(self) -> bool:
        try:
            return self._folder.holds(self._name) or self._folder.holds(self._backup)
        except OSError:
            return True  # Reading it will say what is wrong.

    def _write(self, body: Json) -> None:
        whole = self._kind.format.stamped(body)
        content = json.dumps(whole, indent=self._kind.indent, allow_nan=False).encode() + b"\n"
        if len(content) > MAX_BYTES:
            raise OSError(f"it would be larger than {MAX_BYTES} bytes")
        self._folder.write(self._name, content)
        # One durable copy is enough to survive a power cut, so this one need not wait.
        self._folder.write(self._backup, content, durable=False)

    def _load(self, may_mend: bool) -> T | None:
        cause, kept_as = "", ""
        for name in (self._name, self._backup):
            try:
                # One byte more than the parser takes, so that it can tell.
                content = self._folder.read(name, MAX_BYTES + 1)
                value = self._decode(content)
            except FileNotFoundError:
                continue
            except NewerVersionError:
                raise  # A kind of ValueError, but no damage.
            except ValueError as error:
                if isinstance(error, ContentError) and not self._backup_fits():
                    raise  # It is the content that has changed, and not the file.
                aside = self._put_aside(name) if may_mend else ""
                cause, kept_as = cause or str(error), kept_as or aside
                continue
            if name == self._backup:
                if may_mend:
                    with suppress(OSError):  # The backup stays, and will serve again.
                        self._folder.write(self._name, content)
                cause = cause or "it is missing"
                self._tell(Notice(Trouble.RESTORED, self._name, cause, kept_as))
            return value
        if cause:
            self._tell(Notice(Trouble.LOST, self._name, cause, kept_as))
        return None

    def _backup_fits(self) -> bool:
        try:
            self._decode(self._folder.read(self._backup, MAX_BYTES + 1))
        except (OSError, ValueError):
            return False
        return True

    def _decode(self, content: bytes) -> T:
        return self._kind.parse(self._kind.body_of(parse_json(content)))

    def _put_aside(self, name: str) -> str:
        aside = unused_name(self._folder, f"{name}.damaged-{{}}")
        self._folder.rename(name, aside)
        return aside


def _cause(error: OSError) -> str:
    return error.strerror or str(error)
