"""Where things live: in the checkout, and in the per-user cache."""

import os
import platform
import sys
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
STATE = ROOT / ".godot" / "dev"  # Stamps and logs. Deleting .godot rebuilds and re-imports.
VENV = ROOT / ".venv"
VENV_BIN = VENV / ("Scripts" if sys.platform == "win32" else "bin")
VENV_PYTHON = VENV_BIN / ("python.exe" if sys.platform == "win32" else "python")

PYTHON_VERSION = "3.14"  # The game's own interpreter, whichever one runs dev.py.


@dataclass(frozen=True)
class Target:
    """A platform that the extension is built for."""

    name: str
    arch: str
    wheel_tags: tuple[str, ...]

    @property
    def bin(self) -> Path:
        """The folder that holds the library, with `python/` and `site/` beside it."""
        return ROOT / "pythonscript" / "bin" / f"{self.name}-{self.arch}"


LINUX = Target("linux", "x86_64", ("manylinux_2_28_x86_64", "manylinux2014_x86_64"))
WINDOWS = Target("windows", "x86_64", ("win_amd64",))
ANDROID = Target("android", "arm64", ("android_24_arm64_v8a",))
TARGETS = {target.name: target for target in (LINUX, WINDOWS, ANDROID)}


def host() -> Target | None:
    """The target that this machine runs, if it is one that can be developed on."""
    if platform.machine().lower() not in ("x86_64", "amd64"):
        return None
    return {"linux": LINUX, "win32": WINDOWS}.get(sys.platform)


def cache() -> Path:
    """The downloads that every checkout of this user shares."""
    if chosen := os.environ.get("COUNT_DAWN_CACHE"):
        return Path(chosen).absolute()
    base = os.environ.get("LOCALAPPDATA" if sys.platform == "win32" else "XDG_CACHE_HOME")
    return (Path(base) if base else Path.home() / ".cache").absolute() / "count-dawn"
