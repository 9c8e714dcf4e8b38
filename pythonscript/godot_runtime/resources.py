"""Lets `importlib.resources` read a package's data files through `res://`."""

import io
import posixpath
from collections.abc import Iterator
from importlib.resources.abc import Traversable, TraversableResources
from typing import Any

from . import disk, engine


class _Entry(Traversable):
    def __init__(self, path: str) -> None:
        self._path = path

    def __str__(self) -> str:
        return self._path

    @property
    def name(self) -> str:
        return posixpath.basename(self._path)

    def is_dir(self) -> bool:
        return bool(engine.DirAccess.dir_exists_absolute(self._path))

    def is_file(self) -> bool:
        return bool(engine.FileAccess.file_exists(self._path))

    def iterdir(self) -> Iterator[Traversable]:
        folders = engine.DirAccess.get_directories_at(self._path)
        return map(self.joinpath, [*folders, *engine.DirAccess.get_files_at(self._path)])

    def joinpath(self, *descendants: Any) -> Traversable:
        return _Entry(posixpath.join(self._path, *descendants))

    def read_bytes(self) -> bytes:
        return disk.read_bytes(self._path)

    def read_text(self, encoding: str | None = None, errors: str | None = None) -> str:
        return io.TextIOWrapper(self.open("rb"), encoding, errors).read()

    def open(self, mode: str = "r", *arguments: Any, **named: Any) -> Any:
        stream = io.BytesIO(self.read_bytes())
        return stream if "b" in mode else io.TextIOWrapper(stream, *arguments, **named)


class Reader(TraversableResources):
    def __init__(self, folder: str) -> None:
        self._folder = folder

    def files(self) -> Traversable:
        return _Entry(self._folder)
