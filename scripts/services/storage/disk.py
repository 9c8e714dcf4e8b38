"""A `Folder` on a real file system: all-or-nothing writes, and taking turns."""

import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from rules.core.writing import write_atomically

LOCK_NAME = ".lock"
LOCK_PATIENCE_SECONDS = 2.0  # A turn takes milliseconds; past this the other copy is stuck.

if sys.platform == "win32":
    import msvcrt

    def _try_lock(descriptor: int) -> bool:
        try:
            msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
        except OSError:  # Windows says PermissionError, but Wine gives no reason.
            return False
        return True

    def _unlock(descriptor: int) -> None:
        msvcrt.locking(descriptor, msvcrt.LK_UNLCK, 1)

elif sys.platform != "emscripten":  # A browser has no locks, and keeps its files elsewhere.
    import fcntl

    def _try_lock(descriptor: int) -> bool:
        try:
            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            return False
        except OSError:
            pass  # This file system has no locks. Saving without one beats not saving.
        return True

    def _unlock(descriptor: int) -> None:
        fcntl.flock(descriptor, fcntl.LOCK_UN)


@dataclass(frozen=True, slots=True)
class DiskFolder:
    path: Path

    @contextmanager
    def turn(self) -> Iterator[None]:
        """The system frees a killed copy's lock."""
        self.path.mkdir(parents=True, exist_ok=True)
        with (self.path / LOCK_NAME).open("a+b", buffering=0) as lock:
            deadline = time.monotonic() + LOCK_PATIENCE_SECONDS
            while not _try_lock(lock.fileno()):
                if time.monotonic() > deadline:
                    raise TimeoutError("another copy of the game is holding the folder")
                time.sleep(0.001)
            try:
                yield
            finally:
                with suppress(OSError):
                    _unlock(lock.fileno())

    def holds(self, name: str) -> bool:
        return (self.path / name).exists()

    def read(self, name: str, most: int) -> bytes:
        path = self.path / name
        if path.exists() and not path.is_file():  # Opening a pipe would wait for ever.
            raise ValueError("it is not an ordinary file")
        with path.open("rb") as file:
            return file.read(most)

    def write(self, name: str, content: bytes, *, durable: bool = True) -> None:
        write_atomically(self.path / name, content, durable=durable)

    def rename(self, name: str, new_name: str) -> None:
        (self.path / name).rename(self.path / new_name)

    def remove(self, name: str) -> None:
        (self.path / name).unlink(missing_ok=True)

    def sweep(self, name: str) -> None:
        for draft in self.path.glob(f"{name}.*.tmp"):
            with suppress(OSError):
                draft.unlink()
