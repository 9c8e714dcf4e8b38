"""Find a Godot editor of the series that the project is tested with, or fetch one."""

import os
import re
import shutil
import subprocess
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from tools.dev import debian, official, platforms
from tools.dev.steps import SetupError, say

TESTED = (4, 6)  # Also the oldest that works.


@dataclass(frozen=True)
class Engine:
    path: Path
    version: str  # As the engine names its templates' folder: "4.6.3.stable".

    @property
    def series(self) -> tuple[int, int]:
        major, minor = self.version.split(".")[:2]
        return int(major), int(minor)


def find() -> Engine:
    """Take `$GODOT`, else the first engine of the tested series, else the first that can work."""
    if chosen := os.environ.get("GODOT"):
        try:
            return _announced(inspect(Path(shutil.which(chosen) or chosen)))
        except SetupError as error:
            raise SetupError(f"GODOT={chosen}: {error}. Correct it, or unset it.") from error
    later = []
    for engine in _nearby():
        if engine.series == TESTED:
            return engine
        later.append(engine)
    try:
        return inspect(official.ensure())
    except SetupError:
        if not later:
            raise
    say(f"Godot {official.RELEASE} could not be fetched. To stop trying, set GODOT={later[0].path}")
    return _announced(later[0])


def _nearby() -> Iterator[Engine]:
    """`godot` on the path, then Debian's package."""
    if found := shutil.which("godot"):
        with suppress(SetupError):  # Most often a distribution's Godot 3.
            yield inspect(Path(found))
    if not official.is_cached() and debian.is_usable() and (target := platforms.host()):
        try:
            yield inspect(debian.ensure(target) / "usr/bin/godot")
        except SetupError as error:
            say(f"{error}\nTrying the official release instead.")


def _announced(engine: Engine) -> Engine:
    if engine.series != TESTED:
        say(f"Using Godot {engine.version}. This project is tested with {TESTED[0]}.{TESTED[1]}.")
    return engine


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
    # A link is kept as it is: a launcher such as snap's or mise's goes by the name it is called.
    engine = Engine(path.absolute(), match[0])
    if not TESTED <= engine.series < (TESTED[0] + 1, 0):
        raise SetupError(f"it is Godot {engine.version}, not 4.{TESTED[1]} or a later 4.x")
    return engine
