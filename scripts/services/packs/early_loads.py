"""Catches the loading of a file whose pack is not mounted yet."""

from collections.abc import Callable

from godot import ResourceFormatLoader, exposed


@exposed
class EarlyLoads(ResourceFormatLoader):
    """It loads nothing. The engine asks it first about every file, which is the moment to mount."""

    def supply(self, fetch: Callable[[str], None]) -> None:
        self._fetch = fetch

    def _recognize_path(self, path: str, type: str) -> bool:
        self._fetch(path)
        return False
