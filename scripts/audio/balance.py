"""The levels in force: the defaults, under whatever the balance editor has changed."""

from collections.abc import Mapping

from scripts.audio.levels import SOUND_LEVELS


def clamped(level: float) -> float:
    return min(level, 1.0) if level > 0 else 0.0  # This way round, NaN is silence.


class Balance:
    def __init__(self) -> None:
        self.changes: dict[str, float] = {}

    def level(self, key: str) -> float:
        return self.changes.get(key, SOUND_LEVELS[key])

    def set_level(self, key: str, level: float) -> None:
        level = round(clamped(level), 2)
        if level == SOUND_LEVELS[key]:
            self.changes.pop(key, None)
        else:
            self.changes[key] = level

    def restore(self, saved: Mapping[str, object]) -> None:
        """Take saved levels in place of the present ones. A bad one falls back alone."""
        self.changes.clear()
        for key, level in saved.items():
            if key in SOUND_LEVELS and isinstance(level, int | float) and type(level) is not bool:
                self.set_level(key, level)

    def as_source(self, groups: Mapping[str, float]) -> str:
        """The two tables of levels.py, holding the present values."""
        sounds = {key: self.level(key) for key in SOUND_LEVELS}
        return _table("GROUP_LEVELS", groups) + "\n" + _table("SOUND_LEVELS", sounds)


def _table(name: str, levels: Mapping[str, float]) -> str:
    rows = "".join(f'    "{key}": {level:.2f},\n' for key, level in levels.items())
    return f"{name} = {{\n{rows}}}\n"
