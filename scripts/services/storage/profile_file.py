"""The whole profile as one file, to keep safe or to carry to another device."""

import json
from contextlib import suppress
from dataclasses import replace
from itertools import count, takewhile
from typing import Any

from rules.core import ContentError, DataError, parse_json
from rules.core.formats import Format, Json
from rules.core.reading import MAX_BYTES, shown
from scripts.services.storage.document import FileKind
from scripts.services.storage.folder import Folder, unused_name
from scripts.services.storage.progress import PROGRESS
from scripts.services.storage.store import Store, file_kinds

PROFILE = Format("count-dawn-profile")
FILE_NAME = "count-dawn-profile.json"
MAX_PROFILE_BYTES = 4 * MAX_BYTES  # Each file in it is held to the limit of a stored file too.
_REPLACED = "replaced-profile-{}.json"


def dump_profile(store: Store) -> bytes:
    files = {}
    for name, kind in file_kinds().items():
        document = store.document(name, _unchecked(kind))
        if document and (body := document.read()) is not None:
            files[name] = kind.format.stamped(body)
    return json.dumps(PROFILE.stamped({"files": files})).encode() + b"\n"


def load_profile(store: Store, content: bytes) -> None:
    """Put a dumped profile in the place of the stored one, which is first kept beside it.

    Raises `DataError`, with nothing changed, unless every file in it is sound. Raises `OSError`
    if it cannot be stored. Open the store again afterwards.
    """
    bodies = _checked(content)
    if store.folder is None:
        raise OSError("this game was started with no folder to keep a profile in")
    replaced = dump_profile(store)
    store.grant(PROGRESS.parse(bodies.pop("progress", {})).progress)
    with store.folder.turn():
        store.folder.write(unused_name(store.folder, _REPLACED), replaced)
    for name, kind in file_kinds().items():
        document = store.document(name, _unchecked(kind))
        if document and kind is not PROGRESS and not document.replace(bodies.get(name)):
            raise OSError(f"{name}.json could not be replaced")


def last_replaced(folder: Folder) -> bytes | None:
    """The profile as it was before the latest `load_profile`, if there has been one."""
    names = list(takewhile(folder.holds, map(_REPLACED.format, count(1))))
    return folder.read(names[-1], MAX_PROFILE_BYTES + 1) if names else None


def _unchecked(kind: FileKind[Any]) -> FileKind[Json]:
    """A save that does not fit today's content is still the player's, and travels as it is."""
    return replace(kind, parse=dict)


def _checked(content: bytes) -> dict[str, Json]:
    files = PROFILE.upgraded(parse_json(content, max_bytes=MAX_PROFILE_BYTES)).get("files")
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
