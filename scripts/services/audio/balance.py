"""The levels in force: the defaults, under whatever the balance editor has changed."""

from collections.abc import Mapping

from scripts.services.audio.levels import SOUND_LEVELS


def clamped(level: float) -> float:
    return min(level, 1.0) if level > 0 else 0.0  # This way round, NaN is silence.


class Balance:
    def __init__(self) -> None:
        self._changes: Mapping[str, float] = {}

    def restore(self, changes: Mapping[str, float]) -> None:
        self._changes = changes

    def level(self, key: str) -> float:
        return clamped(self._changes.get(key, SOUND_LEVELS[key]))

    def changes_with(self, key: str, level: float) -> dict[str, float]:
        """What to save once `key` is at `level`: only the levels that differ from the defaults."""
        levels = {**self._changes, key: round(clamped(level), 2)}
        return {key: level for key, level in levels.items() if level != SOUND_LEVELS.get(key)}

    def as_source(self, groups: Mapping[str, float]) -> str:
        """The two tables of levels.py, holding the present values."""
        sounds = {key: self.level(key) for key in SOUND_LEVELS}
        return _table("GROUP_LEVELS", groups) + "\n" + _table("SOUND_LEVELS", sounds)


def _table(name: str, levels: Mapping[str, float]) -> str:
    rows = "".join(f'    "{key}": {level:.2f},\n' for key, level in levels.items())
    return f"{name} = {{\n{rows}}}\n"
