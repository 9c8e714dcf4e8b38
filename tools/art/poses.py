"""Read a pose file: for each animation, what every layer does on every frame."""

import math
import tomllib
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from tools.art.drawing import SourceError, read_bytes

MAX_FRAMES = 64
MAX_ANIMATIONS = 64
_SETTINGS = ("fps", "loop", "frames", "like")
_NUMBERS = ("x", "y", "turn", "skew", "wide", "tall", "opacity")


@dataclass(frozen=True)
class Move:
    """One layer on one frame. It turns, skews and stretches about the layer's pivot."""

    x: float = 0.0
    y: float = 0.0
    turn: float = 0.0  # Degrees clockwise.
    skew: float = 0.0  # Degrees.
    wide: float = 1.0
    tall: float = 1.0
    opacity: float = 1.0
    show: str | None = None  # Which of the layer's sub-layers is the visible one.


Pose = dict[str, Move]  # By layer name.


@dataclass(frozen=True)
class Animation:
    name: str
    fps: float
    loop: bool
    poses: list[Pose]


def read_poses(path: Path) -> dict[str, Animation]:
    try:
        tables = tomllib.loads(read_bytes(path).decode("utf-8-sig"))
    except (tomllib.TOMLDecodeError, UnicodeDecodeError, RecursionError) as error:
        raise SourceError(path, f"not valid TOML: {error}") from error
    if not 1 <= len(tables) <= MAX_ANIMATIONS:
        raise SourceError(path, f"needs 1 to {MAX_ANIMATIONS} animations")
    animations: dict[str, Animation] = {}
    for name, table in tables.items():
        try:
            if not (name.isidentifier() and isinstance(table, dict)):
                raise ValueError("an animation is a table, named with letters, digits and _")
            if "like" in table:
                if str(table["like"]) not in animations:
                    raise ValueError("like must name an animation above this one")
                tables[name] = _merged(tables[table["like"]], table)
            animations[name] = _animation(name, tables[name])
        except ValueError as error:
            raise SourceError(path, f"[{name}] {error}") from error
    return animations


def _merged(base: dict[str, Any], changes: dict[str, Any]) -> dict[str, Any]:
    merged = base | changes
    for key, value in changes.items():
        if isinstance(value, dict) and isinstance(base.get(key), dict):
            merged[key] = base[key] | value
    return merged


def _animation(name: str, table: dict[str, Any]) -> Animation:
    frames, fps, loop = table.get("frames", 1), table.get("fps", 12), table.get("loop", False)
    if type(frames) is not int or not 1 <= frames <= MAX_FRAMES:
        raise ValueError(f"frames must be a whole number from 1 to {MAX_FRAMES}")
    if not _is_number(fps) or fps <= 0:
        raise ValueError("fps must be a positive number")
    if not isinstance(loop, bool):
        raise ValueError("loop must be true or false")
    poses: list[Pose] = [{} for _ in range(frames)]
    for layer, channels in table.items():
        if layer in _SETTINGS:
            continue
        if not isinstance(channels, dict):
            raise ValueError(f"{layer} is neither a setting nor a layer's channels")
        tracks = {key: _track(layer, key, value, frames) for key, value in channels.items()}
        for frame, pose in enumerate(poses):
            pose[layer] = Move(**{key: track[frame] for key, track in tracks.items()})
    return Animation(name, float(fps), loop, poses)


def _track(layer: str, channel: str, value: Any, frames: int) -> list[Any]:
    """One value a frame. A shorter list repeats, so it has to fit a whole number of times."""
    values = value if isinstance(value, list) else [value]
    if channel == "show":
        if not all(isinstance(each, str) for each in values):
            raise ValueError(f"{layer}.show must name sub-layers")
    elif channel not in _NUMBERS:
        raise ValueError(f"{layer}.{channel} is not one of show, {', '.join(_NUMBERS)}")
    elif not all(map(_is_number, values)):
        raise ValueError(f"{layer}.{channel} must be numbers")
    if not values or frames % len(values):
        raise ValueError(f"{layer}.{channel} has {len(values)} values for {frames} frames")
    return values * (frames // len(values))


def _is_number(value: object) -> bool:
    return isinstance(value, int | float) and abs(value) < 1e6 and math.isfinite(value)
