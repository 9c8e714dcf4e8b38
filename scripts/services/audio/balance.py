"""The levels in force: the table's, under whatever the balance editor has changed."""

import re

from scripts.services.audio.sounds import GROUP_LEVELS, SOUNDS, SOURCE
from scripts.services.profile import profile

VOLUMES = {group: f"{group}_volume" for group in GROUP_LEVELS}  # Each group's setting.
_LEVEL = re.compile(r"^((\w+) = (?:\{.*\blevel = )?)[\d.]+", re.MULTILINE)


def clamped(level: float) -> float:
    return min(level, 1.0) if level > 0 else 0.0  # This way round, NaN is silence.


def level_of(key: str) -> float:
    """Of a sound, or of a group."""
    settings = profile().settings
    if key in VOLUMES:
        return clamped(getattr(settings, VOLUMES[key]))
    return clamped(settings.sound_levels.get(key, SOUNDS[key].level))


def set_level(key: str, level: float) -> None:
    """Of the sounds' levels, only those that differ from the table's are saved."""
    level = round(clamped(level), 2)
    if key in VOLUMES:
        profile().change(**{VOLUMES[key]: level})
        return
    levels = {**profile().settings.sound_levels, key: level}
    if level == SOUNDS[key].level:
        del levels[key]
    profile().change(sound_levels=levels)


def as_source() -> str:
    """The text of sounds.toml, holding the levels in force."""
    return _LEVEL.sub(lambda row: f"{row[1]}{level_of(row[2]):.2f}", SOURCE.decode("utf-8-sig"))
