"""The whole profile as one file, to keep safe or to carry to another device."""

import json
from contextlib import suppress
from dataclasses import replace
from typing import Any

from rules.core import ContentError, DataError, digest_of, parse_json
from rules.core.formats import Format, Json
from rules.core.reading import shown
from rules.progress import Progress
from scripts.services.storage.document import FileKind
from scripts.services.storage.progress import PROGRESS, StoredProgress, dump_progress, proven
from scripts.services.storage.replaced import MAX_PROFILE_BYTES, keep_replaced, prune
from scripts.services.storage.store import RECORDS, Store, file_kinds

PROFILE = Format("count-dawn-profile")
FILE_NAME = "count-dawn-profile.json"
_UNDOES = "undoes"  # In a replaced profile: a digest of the progress that the load led to.


def dump_profile(store: Store) -> bytes:
    return _as_file({"files": _files(store)})


def load_profile(store: Store, content: bytes) -> None:
    """Put a dumped profile in the place of the stored one, which is first kept beside it.

    Progress is joined and not replaced, so that loading an old file takes nothing away. Bringing
    back the replaced profile does take away what the load brought, if nothing was earned since.

    Raises `DataError`, with nothing changed, unless every file in it is sound. Raises `OSError`
    if it cannot be stored. Open the store again afterwards.
    """
    whole = PROFILE.upgraded(parse_json(content, max_bytes=MAX_PROFILE_BYTES))
    bodies = _checked(whole.get("files"))
    if store.folder is None:
        raise OSError("this game was started with no folder to keep a profile in")
    mine = store.progress()  # Reading it first mends it, if it is damaged.
    replaced: Json = {"files": _files(store)}
    stored = replaced["files"].get("progress")
    ours = _progress(stored and PROGRESS.body_of(stored), mine)
    theirs = _progress(bodies.get("progress"), _proven(bodies.get("records")))
    undoing = whole.get(_UNDOES) == _digest(ours)
    after = theirs if undoing else ours.joined(theirs)
    if after != ours:
        replaced[_UNDOES] = _digest(after)
    keep_replaced(store.folder, _as_file(replaced))

    def joined(now: StoredProgress | None) -> Json | None:
        latest = now.joined(after) if now and not undoing else after
        return None if latest == StoredProgress() else dump_progress(latest)

    if not store.update(PROGRESS, joined):
        raise OSError("progress.json could not be replaced")
    for name, kind in file_kinds().items():
        if kind is not PROGRESS and not _overwrite(store, kind, bodies.get(name)):
            raise OSError(f"{name}.json could not be replaced")
    prune(store.folder, dump_profile(store))


def _files(store: Store) -> Json:
    files = {}
    for name, kind in file_kinds().items():
        if (body := store.read(_unchecked(kind))) is not None:
            files[name] = kind.format.stamped(body)
    return files


def _overwrite(store: Store, kind: FileKind[Any], body: Json | None) -> bool:
    return store.update(_unchecked(kind), lambda _: body)


def _as_file(body: Json) -> bytes:
    return json.dumps(PROFILE.stamped(body)).encode() + b"\n"


def _progress(body: Json | None, more: Progress) -> StoredProgress:
    return PROGRESS.parse(body or {}).joined(StoredProgress(more))


def _proven(records: Json | None) -> Progress:
    return proven(RECORDS.parse(records) if records else {})


def _digest(stored: StoredProgress) -> str:
    return digest_of(dump_progress(stored))


def _unchecked(kind: FileKind[Any]) -> FileKind[Json]:
    """A save that does not fit today's content is still the player's, and travels as it is."""
    return replace(kind, parse=dict)


def _checked(files: object) -> dict[str, Json]:
    if not isinstance(files, dict):
        raise DataError(f"files: expected an object, found {shown(files)}")
    kinds, bodies = file_kinds(), {}
    for name, whole in files.items():
        if name not in kinds:
            raise DataError(f"files: this game has no file called {shown(name)}")
        try:
            bodies[name] = kinds[name].body_of(parse_json(json.dumps(whole).encode()))
            with suppress(ContentError):
                kinds[name].parse(bodies[name])
        except ValueError as error:
            raise DataError(f"{name}: {error}") from None
    return bodies
