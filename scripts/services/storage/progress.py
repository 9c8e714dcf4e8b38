"""The file of a player's progress. Nothing here takes anything out of it."""

import time
from contextlib import suppress
from dataclasses import dataclass, field, replace

from rules.core import ContentError, DataError, decode, encode
from rules.core.formats import Format, Json
from rules.progress.judge import proven_by
from rules.progress.progress import Progress
from rules.runs.registry import MODES
from scripts.services.storage.document import Document, FileKind
from scripts.services.storage.records import Records

_KNOWN = frozenset(encode(Progress()))


@dataclass(frozen=True, slots=True)
class StoredProgress:
    progress: Progress = field(default_factory=Progress)
    unknown: Json = field(default_factory=dict)  # Fields that this release does not read.

    def joined(self, other: "StoredProgress") -> "StoredProgress":
        return StoredProgress(self.progress.joined(other.progress), other.unknown | self.unknown)


def parse_progress(body: Json) -> StoredProgress:
    known = encode(Progress()) | {name: body[name] for name in _KNOWN & body.keys()}
    unknown = {name: value for name, value in body.items() if name not in _KNOWN}
    return StoredProgress(decode(Progress, known), unknown)


def dump_progress(stored: StoredProgress) -> Json:
    """Raises `OSError` rather than write what would then be taken for damaged."""
    body: Json = encode(stored.progress) | stored.unknown
    try:
        parse_progress(body)
    except DataError as error:
        raise OSError(f"it would pass a limit ({error})") from None
    return body


PROGRESS = FileKind("progress", Format("count-dawn-progress"), parse_progress, indent=None)


class ProgressFile:
    """What cannot be written is remembered, and goes with the next write."""

    def __init__(self, document: Document[StoredProgress] | None) -> None:
        self._document = document
        self._stored = StoredProgress()  # As last seen.
        self._unsaved = Progress()

    def read(self) -> Progress:
        if self._document:
            self._stored = self._document.read() or self._stored
        return self._stored.progress.joined(self._unsaved)

    def add(self, progress: Progress) -> None:
        """It counts at once, and is written by `save`."""
        self._unsaved = self._unsaved.joined(replace(progress, all_open=False))

    def save(self) -> None:
        """Join it to whatever is there now, which another copy of the game may have written."""
        after = self._stored.joined(StoredProgress(self._unsaved))
        if not self._document or after == self._stored:
            return

        def joined(stored: StoredProgress | None) -> Json:
            nonlocal after
            after = (stored or self._stored).joined(StoredProgress(self._unsaved))
            return dump_progress(after)

        if self._document.update(joined):
            self._stored, self._unsaved = after, Progress()


def proven(records: Records) -> Progress:
    """All that a profile's records prove."""
    progress = Progress()
    for mode in (mode for mode in MODES if mode in records):
        runs = [run for run in (*records[mode].best, *records[mode].recent) if run.mode == mode]
        with suppress(ContentError):  # Starting a run will say what is wrong with its deeds.
            progress = progress.joined(proven_by(mode, runs))
    return progress


def today() -> str:
    return time.strftime("%Y-%m-%d")
