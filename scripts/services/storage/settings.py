"""What the player can adjust, with the defaults and the limits."""

from collections.abc import Mapping
from dataclasses import dataclass, field, fields

from rules.core.formats import Json
from scripts.services.audio.sounds import GROUP_LEVELS
from scripts.services.storage.bindings import parse_bindings


@dataclass(frozen=True, slots=True)
class Settings:
    """Every number is a factor: 1.0 is 100%."""

    red_friendly: bool = False
    cursor_size: float = 1.0
    cursor_speed: float = 1.0
    fullscreen: bool = False
    language: str = ""  # A locale such as "de"; empty follows the system.

    flashes: float = 1.0  # 0 is off.
    shake: float = 1.0  # 0 is off.
    rumble: float = 1.0  # 0 is off.
    text_size: float = 1.0
    less_gore: bool = False
    cold_open_once: bool = False
    hold_to_strike: bool = False
    hold_in_blood_moon: bool = True
    damage_numbers: bool = False
    card_speed: float = 1.0  # Of what follows a move in Daydream.
    open_everything: bool = False  # Every lock and ascension. Deeds are earned as before.

    master_volume: float = GROUP_LEVELS["master"]
    music_volume: float = GROUP_LEVELS["music"]
    sfx_volume: float = GROUP_LEVELS["sfx"]
    music_muted: bool = False
    sfx_muted: bool = False

    bindings: Mapping[str, str] = field(default_factory=dict)  # Rebound slots only.
    sound_levels: Mapping[str, float] = field(default_factory=dict)  # The balance editor's.
    cold_open_seen: bool = False
    first_fight_seen: bool = False


DEFAULTS = Settings()
NAMES = tuple(each.name for each in fields(Settings))
RANGES = {
    "card_speed": (1.0, 3.0),
    "cursor_size": (0.5, 2.0),
    "cursor_speed": (0.25, 2.0),
    "text_size": (1.0, 1.3),  # Text is already as small as stays readable on a phone.
}
UNIT_RANGE = (0.0, 1.0)
MAX_TEXT = 40
MAX_SOUNDS = 500


def checked(name: str, value: object) -> object:
    """`value` as the setting `name` holds it: clamped if a number, ValueError if unfit."""
    default = getattr(DEFAULTS, name)
    if name == "bindings":
        slots, problems = parse_bindings(value)
        if problems:
            raise ValueError(problems[0])
        return slots
    if name == "sound_levels":
        if not isinstance(value, Mapping) or len(value) > MAX_SOUNDS:
            raise ValueError("sound_levels must be a table of levels")
        return {str(key): _clamped(name, level) for key, level in value.items()}
    if isinstance(default, float):
        return _clamped(name, value)
    if isinstance(default, bool):
        if not isinstance(value, bool):
            raise ValueError(f"{name} must be true or false")
    elif not (isinstance(value, str) and len(value) <= MAX_TEXT and value.isascii()):
        raise ValueError(f"{name} must be a short text")
    return value


def parse_settings(body: Json) -> tuple[Settings, list[str]]:
    """The settings in a file, and what was wrong with the fields that fell back."""
    bindings, problems = parse_bindings(body.get("bindings", {}))
    values: Json = {"bindings": bindings}
    for name in NAMES:
        if name in body and name not in values:
            try:
                values[name] = checked(name, body[name])
            except ValueError as error:
                problems.append(str(error))
    return Settings(**values), problems


def differences(settings: Settings) -> Json:
    """Only these are stored, so that a later release can improve the other defaults."""
    values = {name: getattr(settings, name) for name in NAMES}
    return {name: value for name, value in values.items() if value != getattr(DEFAULTS, name)}


def _clamped(name: str, value: object) -> float:
    if isinstance(value, bool) or not isinstance(value, int | float):
        raise ValueError(f"{name} must be a number")
    low, high = RANGES.get(name, UNIT_RANGE)
    return round(float(min(max(value, low), high)), 4)
