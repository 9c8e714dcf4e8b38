"""Where a player's files are kept: a folder on disk, or a browser's storage."""

from contextlib import AbstractContextManager
from itertools import count
from typing import Protocol


class Folder(Protocol):
    """Files by name. Every method may raise `OSError`."""

    def turn(self) -> AbstractContextManager[None]:
        """Keep other copies of the game out meanwhile. Every change is made within a turn."""

    def holds(self, name: str) -> bool: ...

    def read(self, name: str, most: int) -> bytes:
        """At most `most` bytes. Raises `FileNotFoundError`, or `ValueError` if it is no file."""

    def write(self, name: str, content: bytes, *, durable: bool = True) -> None:
        """Leave the file with either its old content or all of the new."""

    def rename(self, name: str, new_name: str) -> None: ...

    def remove(self, name: str) -> None:
        """A file that is not there is no error."""

    def sweep(self, name: str) -> None:
        """Remove what killed copies left half written beside this file."""


def unused_name(folder: Folder, pattern: str) -> str:
    """The pattern, with the lowest number in its `{}` that names no file."""
    return next(name for name in map(pattern.format, count(1)) if not folder.holds(name))
