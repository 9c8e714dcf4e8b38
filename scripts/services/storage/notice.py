"""What the player must be told about their files. The scenes choose the words."""

from dataclasses import dataclass
from enum import Enum, auto


class Trouble(Enum):
    RESTORED = auto()  # The file was damaged or gone, and its backup took its place.
    LOST = auto()  # Neither the file nor its backup could be used.
    NEWER = auto()  # A later release wrote it, so it is neither read nor changed.
    UNFIT = auto()  # It is sound, but needs content that is missing or changed. It stays as it is.
    UNREADABLE = auto()  # The system refused to read it; it may well be sound.
    NOT_SAVED = auto()
    NO_STORAGE = auto()  # The browser lets nothing be stored, so all lasts only as long as the tab.
    REPLACED = auto()  # The site has a newer release, and no longer the packs that this one lacks.
    BAD_SETTING = auto()  # Some fields fell back to their defaults.


@dataclass(frozen=True, slots=True)
class Notice:
    trouble: Trouble
    file: str
    cause: str = ""
    kept_as: str = ""  # The name under which the damaged file was put aside.


def bad_settings(problems: list[str]) -> Notice:
    return Notice(Trouble.BAD_SETTING, "settings.json", "; ".join(problems[:3]))
