"""The profiles that loading has replaced. An old one goes only when nothing would go with it."""

from collections.abc import Sequence
from contextlib import suppress
from itertools import count, pairwise

from rules.core import decode, parse_json
from rules.core.formats import Json
from rules.core.reading import MAX_BYTES
from rules.runs.options import RunSummary
from scripts.services.storage.folder import Folder
from scripts.services.storage.progress import PROGRESS
from scripts.services.storage.records import RECENT_RUNS, ModeRecords, Records
from scripts.services.storage.store import RECORDS

MAX_PROFILE_BYTES = 4 * MAX_BYTES  # Each file in it is held to the limit of a stored file too.
ALWAYS_KEPT = 3
_NAME = "replaced-profile-{}.json"


def keep_replaced(folder: Folder, content: bytes) -> None:
    with folder.turn():
        folder.write(_NAME.format(max(_numbers(folder), default=0) + 1), content)


def last_replaced(folder: Folder) -> bytes | None:
    """The profile as it was before the latest load, if there has been one."""
    numbers = _numbers(folder)
    return folder.read(_NAME.format(numbers[-1]), MAX_PROFILE_BYTES + 1) if numbers else None


def prune(folder: Folder, current: bytes) -> None:
    """Remove each older one whose every file lives on in the `current` profile or another."""
    with suppress(OSError), folder.turn():
        names = [_NAME.format(number) for number in _numbers(folder)]
        if len(names) <= ALWAYS_KEPT:
            return
        profiles, place = [_read(folder, name) for name in names], 0
        in_use = parse_json(current, max_bytes=MAX_PROFILE_BYTES)["files"]
        while place < len(profiles) - ALWAYS_KEPT:
            files, rest = profiles[place], [in_use, *profiles[:place], *profiles[place + 1 :]]
            if files is None or not _is_spare(files, [each for each in rest if each]):
                place += 1
                continue
            folder.remove(names[place])
            for gap, later in pairwise(names[place:]):
                folder.rename(later, gap)
            del profiles[place], names[-1]


def _numbers(folder: Folder) -> list[int]:
    """A folder cannot be listed. A game that was killed while pruning has left a gap of one."""
    found = [0]
    for number in count(1):
        if folder.holds(_NAME.format(number)):
            found.append(number)
        elif number > found[-1] + 1:
            break
    return found[1:]


def _read(folder: Folder, name: str) -> Json | None:
    with suppress(OSError, ValueError):
        whole = parse_json(folder.read(name, MAX_PROFILE_BYTES + 1), max_bytes=MAX_PROFILE_BYTES)
        if isinstance(whole, dict) and isinstance(files := whole.get("files"), dict):
            return files
    return None


def _is_spare(files: Json, others: Sequence[Json]) -> bool:
    return all(any(_lives_on(name, files[name], other) for other in others) for name in files)


def _lives_on(name: str, file: Json, other: Json) -> bool:
    """Whether another profile has this file, or what has since become of it."""
    if file == other.get(name):
        return True
    try:
        if name == "progress":
            ours, theirs = (PROGRESS.parse(PROGRESS.body_of(f)) for f in (file, other[name]))
            return theirs.joined(ours) == theirs
        if name == "records":
            later = _records(other[name])
            return all(_follows(later[mode], kept) for mode, kept in _records(file).items())
        return name != "settings" and _was_played_on(name, file, other)
    except (KeyError, TypeError, ValueError):
        return False  # What cannot be compared is kept.


def _follows(later: ModeRecords, kept: ModeRecords) -> bool:
    """Whether these records are those, with perhaps more runs played since."""
    since = later.totals.get("runs", 0) - kept.totals.get("runs", 0)
    return (
        all(later.totals.get(name, 0) >= total for name, total in kept.totals.items())
        and not any(map(later.is_beaten_by, kept.best))
        and 0 <= since < RECENT_RUNS
        and later.recent[since:] == kept.recent[: RECENT_RUNS - since]
    )


def _was_played_on(mode: str, save: Json, other: Json) -> bool:
    run = decode(RunSummary, save["summary"])
    if mode in other:
        saved = decode(RunSummary, other[mode]["summary"])
        if saved.is_same_run(run) and saved.score > run.score:
            return True
    ended = (each for each in _records(other["records"])[mode].recent if each.outcome != "stopped")
    return run.outcome == "stopped" and any(each.is_same_run(run) for each in ended)


def _records(file: Json) -> Records:
    return RECORDS.parse(RECORDS.body_of(file))
