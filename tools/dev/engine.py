"""Find a Godot editor that is new enough, or fetch one."""

import os
import re
import shutil
import subprocess
from dataclasses import dataclass
from pathlib import Path

from tools.dev import debian, official, platforms
from tools.dev.steps import SetupError, say

OLDEST = (4, 6)


@dataclass(frozen=True)
class Engine:
    path: Path
    version: str  # As the engine names its templates' folder: "4.6.3.stable".

    @property
    def series(self) -> tuple[int, int]:
        major, minor = self.version.split(".")[:2]
        return int(major), int(minor)


def find() -> Engine:
    """Take `$GODOT`, else `godot` on the path, else Debian's package, else the official release."""
    if chosen := os.environ.get("GODOT"):
        try:
            return inspect(Path(shutil.which(chosen) or chosen))
        except SetupError as error:
            raise SetupError(f"GODOT={chosen}: {error}. Correct it, or unset it.") from error
    if found := shutil.which("godot"):
        try:
            return inspect(Path(found))
        except SetupError:
            pass  # Most often a distribution's Godot 3.
    if not official.is_cached() and debian.is_usable() and (target := platforms.host()):
        try:
            return inspect(debian.ensure(target) / "usr/bin/godot")
        except SetupError as error:
            say(f"{error}\nTrying the official release instead.")
    return inspect(official.ensure())


def inspect(path: Path) -> Engine:
    """Ask a binary for its version, and refuse one that cannot run this project."""
    try:
        answer = subprocess.run(
            [path, "--version"], stdin=subprocess.DEVNULL, capture_output=True, timeout=60
        ).stdout.decode(errors="replace")
    except (OSError, subprocess.TimeoutExpired) as error:
        raise SetupError(f"it does not run ({error})") from error
    match = re.search(r"^\d+\.\d+(\.\d+)?\.[a-z]+\d*(\.mono)?", answer, re.MULTILINE)
    if not match:
        raise SetupError("it does not answer --version as Godot does")
    engine = Engine(path.resolve(), match[0])
    if not OLDEST <= engine.series < (OLDEST[0] + 1, 0):
        raise SetupError(f"it is Godot {engine.version}, not 4.{OLDEST[1]} or a later 4.x")
    return engine
