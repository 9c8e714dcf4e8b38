"""Writing a file whole or not at all."""

import os
import sys
import time
from contextlib import suppress
from pathlib import Path


def write_file(path: str | os.PathLike[str], text: str) -> None:
    """Write a file that a flag named, which may be a link, or a device such as /dev/stdout."""
    target = Path(path)
    try:
        if target.exists() and not target.is_file():
            target.write_bytes(text.encode())
        else:
            write_atomically(target.resolve(), text.encode())
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from None  # Not the draft's name.


def write_atomically(path: Path, content: bytes, *, durable: bool = True) -> None:
    """Leave `path` with either its old content or all of the new.

    A durable write also survives a power cut, at the price of waiting for the disk.
    """
    # The name is the process's own, so that two writers never share a draft.
    draft = path.with_name(f"{path.name}.{os.getpid()}.tmp")
    try:
        with draft.open("wb") as file:
            file.write(content)
            if durable:
                file.flush()
                os.fsync(file.fileno())
        _replace(draft, path)
    except OSError:
        with suppress(OSError):
            draft.unlink()
        raise
    if durable:
        _sync_folder(path.parent)


def _replace(draft: Path, path: Path) -> None:
    # Windows refuses while a virus scanner or an indexer has either file open.
    for _ in range(10 if sys.platform == "win32" else 0):
        with suppress(PermissionError):
            os.replace(draft, path)
            return
        time.sleep(0.02)
    os.replace(draft, path)


def _sync_folder(folder: Path) -> None:
    with suppress(OSError):  # Windows cannot open a folder, and has no need to.
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
