"""Hand the terminal over to another program, so that Ctrl+C is that program's to answer."""

import os
import signal
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path


def become(command: Sequence[str]) -> int:
    if sys.platform == "win32":  # Its exec would hand the console back before the program ends.
        return wait_for(command)
    os.execv(command[0], list(command))


def wait_for(command: Sequence[str]) -> int:
    """Run a program to its end. On Ctrl+C, `subprocess` alone would kill it before it had saved."""
    previous = signal.signal(signal.SIGINT, lambda number, frame: None)
    try:
        return subprocess.call(command)
    finally:
        signal.signal(signal.SIGINT, previous)


def past_the_wrapper(engine: Path) -> Path:
    """The engine itself, given its Windows console wrapper, which kills it at Ctrl+C."""
    stem = engine.stem.removesuffix("console")
    itself = engine.with_stem(stem.rstrip("._ ") or engine.stem)
    return itself if engine.suffix == ".exe" and itself.is_file() else engine
